<!-- <AppChart label="…" :draw="(palette) => sweepChart(results, palette)" /> follows data and theme. -->
<script setup lang="ts">
import { defineAsyncComponent, shallowRef, useTemplateRef, watchEffect } from 'vue';
import {
  DARK_PALETTE,
  LIGHT_PALETTE,
  type ChartOption,
  type ChartPalette,
} from '../../../engine/reports/charts/style.ts';
import { theme, tokenColor } from '../shell/preferences.ts';
import { useInView } from './use-in-view.ts';

const ChartCanvas = defineAsyncComponent(() => import('./ChartCanvas.vue'));

const { draw, height = 300 } = defineProps<{
  label: string;
  draw: (palette: ChartPalette) => ChartOption;
  height?: number;
}>();
/** `pick`: a click on a data item that has an `id`. */
const emit = defineEmits<{ pick: [id: string] }>();

function onClick({ data }: { data?: { id?: string } }): void {
  if (data?.id !== undefined) emit('pick', data.id);
}

const isInView = useInView(useTemplateRef('frame'));
const option = shallowRef<ChartOption>();

// A live run changes every chart on its page, and drawing those out of sight would slow it down.
watchEffect(() => {
  if (!isInView.value) return;
  const palette = theme.value === 'dark' ? DARK_PALETTE : LIGHT_PALETTE;
  const drawn = draw({ ...palette, background: tokenColor('--surface-raised') });
  option.value = { ...drawn, textStyle: { ...drawn.textStyle, fontFamily: 'Inter Variable' } };
});
</script>

<template>
  <div ref="frame" role="img" :aria-label="label" :style="{ height: `${height}px` }">
    <ChartCanvas v-if="option" :option @click="onClick" />
  </div>
</template>
