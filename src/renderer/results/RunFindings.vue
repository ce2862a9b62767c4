<script setup lang="ts">
import { computed, ref } from 'vue';
import { winningsChart } from '../../../engine/reports/charts/winnings-chart.ts';
import type { RunSnapshot } from '../../ipc/features/runs.ts';
import { useLoaded } from '../components/use-loaded.ts';
import { call } from '../ipc.ts';
import BiggestHands from './players/BiggestHands.vue';
import ChartCard from './ChartCard.vue';
import PlayerRates from './players/PlayerRates.vue';
import PlayerStatistics from './players/PlayerStatistics.vue';
import PointDetails from './players/PointDetails.vue';
import RunFacts from './RunFacts.vue';
import RunVerdict from './RunVerdict.vue';
import SearchProgress from './kinds/search/SearchProgress.vue';
import SweepPoints from './kinds/sweep/SweepPoints.vue';

const { snapshot } = defineProps<{ snapshot: RunSnapshot }>();

const sweep = computed(() => (snapshot.results.kind === 'sweep' ? snapshot.results : undefined));
/** Until the user chooses a point, the leading one is followed. */
const chosenKey = ref<string>();
const pointKey = computed(() => chosenKey.value ?? sweep.value?.leadingPoint);
const point = computed(() => sweep.value?.points.find(({ key }) => key === pointKey.value));

const { value: subjects } = useLoaded(
  () => (snapshot.results.deals > 0 ? { path: snapshot.path, point: pointKey.value } : undefined),
  (request) => call('runs.subjects', request),
);
const diff = computed(() => subjects.value?.find(({ key }) => key === pointKey.value)?.diff);
const curves = computed(() => subjects.value?.map(({ curve }) => curve) ?? []);

function isExternal({ name }: { name: string }): boolean {
  return snapshot.results.external?.some((one) => one.name === name) ?? false;
}
</script>

<template>
  <RunVerdict :snapshot />
  <template v-if="sweep && sweep.hands > 0">
    <SearchProgress v-if="sweep.search" :run="snapshot" :search="sweep.search" />
    <SweepPoints
      v-else
      :run="snapshot"
      :results="sweep"
      :selected="pointKey"
      @select="chosenKey = $event"
    />
    <PointDetails
      v-if="point && sweep.deals > 0"
      :run="snapshot"
      :sweep
      :point
      :diff
      :has-ranges="!isExternal(point)"
    />
  </template>
  <template v-if="subjects">
    <div class="card-columns wide">
      <PlayerRates :run="snapshot" :players="subjects" />
      <ChartCard
        title="Cumulative winnings"
        note="With 95% bands"
        :height="Math.max(300, 124 + 60 * curves.length)"
        :draw="(palette) => winningsChart(curves, palette, snapshot.units)"
      />
    </div>
    <PlayerStatistics :run="snapshot" :players="subjects" />
    <BiggestHands :run="snapshot" :subjects />
  </template>
  <RunFacts :snapshot />
</template>

<style scoped>
.wide {
  --column-width: 720px;
}
</style>
