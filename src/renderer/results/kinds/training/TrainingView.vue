<script setup lang="ts">
import {
  strengthCaption,
  strengthChart,
  strengthTable,
} from '../../../../../engine/kinds/training/strength.ts';
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import ChartCard from '../../ChartCard.vue';
import WideTable from '../../WideTable.vue';
import TrainedBot from './TrainedBot.vue';

defineProps<{ snapshot: RunSnapshot<'training'>; isBrief?: boolean }>();
</script>

<template>
  <TrainedBot v-if="snapshot.results.complete && !isBrief" :snapshot />
  <ChartCard
    v-if="snapshot.results.measures.length > 0"
    title="Strength"
    :note="strengthCaption(snapshot.results)"
    :draw="(palette) => strengthChart(snapshot.results, palette)"
  >
    <WideTable label="Measures" :table="strengthTable(snapshot.results)" />
  </ChartCard>
</template>
