<!-- The players of one table, with a point if one is named. The slot is given that point's diff. -->
<script setup lang="ts">
import { computed } from 'vue';
import { winningsChart } from '../../../../engine/reports/charts/winnings-chart.ts';
import { call } from '../../ipc.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import ChartCard from '../ChartCard.vue';
import type { RunAtTable } from '../run-actions.ts';
import BiggestHands from './BiggestHands.vue';
import PlayerRates from './PlayerRates.vue';
import PlayerStatistics from './PlayerStatistics.vue';
import SessionCard from './SessionCard.vue';

const { run, point } = defineProps<{ run: RunAtTable; point?: string }>();

const { value: subjects } = useLoaded(
  () => ({ path: run.path, point, table: run.table, after: [run.results.hands, run.hands] }),
  ({ path, point, table }) => call('runs.subjects', { path, point, table }),
);
const diff = computed(() => subjects.value?.find(({ key }) => key === point)?.diff);
const curves = computed(() => subjects.value?.map(({ curve }) => curve) ?? []);
</script>

<template>
  <slot :diff />
  <template v-if="subjects">
    <div class="card-columns wide">
      <PlayerRates :run :players="subjects" />
      <ChartCard
        title="Cumulative winnings"
        note="With 95% bands"
        :height="Math.max(300, 124 + 60 * curves.length)"
        :draw="(palette) => winningsChart(curves, palette, run.units)"
      />
    </div>
    <SessionCard :subjects />
    <PlayerStatistics :run :players="subjects" />
    <BiggestHands :run :subjects />
  </template>
</template>

<style scoped>
.wide {
  --column-width: 720px;
}
</style>
