<!-- One table of a run that has several: a point's diff there, its players and their hands. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { RunSnapshot } from '../../../ipc/features/runs.ts';
import AppButton from '../../components/AppButton.vue';
import PlayerFindings from '../players/PlayerFindings.vue';
import PointDiff from '../players/PointDiff.vue';

const { snapshot, table } = defineProps<{
  snapshot: RunSnapshot;
  /** Among the run's, counting from 0. */
  table: number;
  title: string;
  note?: string;
  /** A key. */
  point?: string;
}>();
defineEmits<{ close: [] }>();

const run = computed(() => ({ ...snapshot, table }));
const head = useTemplateRef('head');
watch([() => table, head], () => head.value?.scrollIntoView({ block: 'center' }), {
  flush: 'post',
});
</script>

<template>
  <header ref="head">
    <h2>{{ title }}</h2>
    <span class="muted">{{ note }}</span>
    <AppButton variant="quiet" @click="$emit('close')">Close</AppButton>
  </header>
  <PlayerFindings :key="table" v-slot="{ diff }" :run :point>
    <PointDiff v-if="point && diff?.rule.length" :run :subject="point" :diff />
  </PlayerFindings>
</template>

<style scoped>
header {
  display: flex;
  align-items: baseline;
  gap: var(--space-3);
}
span {
  flex: 1;
}
</style>
