<script setup lang="ts">
import { ref } from 'vue';
import type { SearchResults } from '../../../../../engine/kinds/search/results.ts';
import { searchChart, searchValuesChart } from '../../../../../engine/kinds/search/charts.ts';
import { searchTables } from '../../../../../engine/kinds/search/tables.ts';
import type { RunSummary } from '../../../../ipc/features/runs.ts';
import SegmentedControl from '../../../components/SegmentedControl.vue';
import ChartCard from '../../ChartCard.vue';
import WideTable from '../../WideTable.vue';

defineProps<{ run: RunSummary; search: SearchResults }>();

const LABELS = { gain: 'Gain', values: 'Values' };
const CHARTS = { gain: searchChart, values: searchValuesChart };
const NOTES = {
  gain: 'Over the unchanged bot, with 95% intervals',
  values: 'Where each parameter stood within its bounds',
};
const shown = ref<keyof typeof CHARTS>('gain');
</script>

<template>
  <ChartCard
    title="Search"
    :note="NOTES[shown]"
    :draw="(palette) => CHARTS[shown](search, palette, run.units)"
  >
    <template #actions
      ><SegmentedControl v-model="shown" label="Chart" :options="LABELS"
    /></template>
    <WideTable
      v-for="table in searchTables(search, run.units)"
      :key="table.header[0]"
      class="table"
      :label="table.header[0]"
      :table
    />
  </ChartCard>
</template>

<style scoped>
.table + .table {
  border-top: 1px solid var(--border-strong);
}
</style>
