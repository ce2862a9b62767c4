<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import type { ChartOption, ChartPalette } from '../../../../../engine/reports/charts/style.ts';
import { sweepChart } from '../../../../../engine/reports/charts/sweep-chart.ts';
import type { RunSummary, SweepOverview } from '../../../../ipc/features/runs.ts';
import SegmentedControl from '../../../components/SegmentedControl.vue';
import ChartCard from '../../ChartCard.vue';
import { columnsOf } from './point-columns.ts';
import PointsTable from './PointsTable.vue';

const { run, results, selected, isBrief } = defineProps<{
  run: RunSummary;
  results: SweepOverview;
  /** A point's key. */
  selected?: string;
  /** For half the width. */
  isBrief?: boolean;
}>();
const emit = defineEmits<{ select: [key: string] }>();

const VIEWS = { deltas: 'Deltas', rates: 'Win rates' };
const view = ref<keyof typeof VIEWS>('deltas');
const paths = computed(() => Object.keys(results.ownValues));
const columns = computed(() => columnsOf(paths.value, isBrief ? 'brief' : view.value, run.units));
const note = computed(() => {
  const against = `Against ${results.referenceName}`;
  return isBrief
    ? against
    : `${against}, with 95% intervals. ▲ and ▼ mark significant deltas${paths.value.length === 2 ? ', and ● the bot’s own values' : ''}`;
});
const { units } = run;
const draw = (palette: ChartPalette): ChartOption =>
  sweepChart({ ...results, selected }, palette, units);

const table = useTemplateRef('table');

function pickInChart(key: string): void {
  emit('select', key);
  table.value?.reveal(key);
}
</script>

<template>
  <ChartCard
    title="Points"
    :note
    :height="paths.length === 1 ? 260 : 340"
    :draw
    @pick="pickInChart"
  >
    <template v-if="!isBrief" #actions
      ><SegmentedControl v-model="view" label="Columns" :options="VIEWS"
    /></template>
    <PointsTable
      ref="table"
      :points="results.points"
      :columns
      :selected
      @select="emit('select', $event)"
    />
  </ChartCard>
</template>
