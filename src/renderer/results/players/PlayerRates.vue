<script setup lang="ts">
import type { PlayerResult } from '../../../../engine/experiments/results/results.ts';
import { winRateChart } from '../../../../engine/reports/charts/estimates-chart.ts';
import { playersTable } from '../../../../engine/reports/tables.ts';
import type { RunSummary } from '../../../ipc/features/runs.ts';
import ChartCard from '../ChartCard.vue';
import WideTable from '../WideTable.vue';

defineProps<{ run: RunSummary; players: readonly PlayerResult[] }>();
</script>

<template>
  <ChartCard
    v-if="players.length > 0"
    title="Win rates"
    note="For one seat, with 95% intervals"
    :height="90 + 28 * players.length"
    :draw="(palette) => winRateChart(players, palette, run.units)"
  >
    <WideTable label="Win rates" :table="playersTable(players, run.units)" />
  </ChartCard>
</template>
