<script setup lang="ts">
import { ChevronDown, Download } from '@lucide/vue';
import { computed, ref } from 'vue';
import AppButton from '../../components/AppButton.vue';
import AppMenu from '../../components/AppMenu.vue';
import type { MenuItem } from '../../components/menu-item.ts';
import { copyText, exportJson, exportPng } from './grid-files.ts';
import { LAYERS } from '../sheet/layers.ts';
import type { Picture } from '../sheet/pictures.ts';
import RangeTextDialog from './RangeTextDialog.vue';
import { useViewer } from '../viewer-store.ts';

const { picture } = defineProps<{ picture: Picture }>();
const viewer = useViewer();
const isRangeShown = ref(false);

const items = computed((): MenuItem[] => {
  // A file's own version could only lose the fields that the viewer does not read.
  const versions = (['v2', 'v1'] as const).filter((version) => version !== viewer.file?.version);
  const copyRequest = (): Promise<void> =>
    copyText(JSON.stringify(viewer.query.request, undefined, 2), 'the request');
  return [
    ...versions.map((version) => ({ label: `JSON, ${version}…`, run: () => exportJson(version) })),
    { label: 'PNG image…', run: () => exportPng(picture, LAYERS[viewer.layer]) },
    { label: 'Range as text…', run: () => (isRangeShown.value = true) },
    ...(viewer.file ? [] : [{ label: 'Copy the request', run: copyRequest }]),
  ];
});
</script>

<template>
  <AppMenu :items>
    <AppButton
      :icon="Download"
      :disabled="!viewer.sheet || (!viewer.file && !viewer.survey?.isRead)"
    >
      Export<ChevronDown />
    </AppButton>
  </AppMenu>
  <RangeTextDialog
    v-if="isRangeShown && viewer.sheet"
    :sheet="viewer.sheet"
    @close="isRangeShown = false"
  />
</template>
