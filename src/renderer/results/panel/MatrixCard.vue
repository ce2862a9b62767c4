<script setup lang="ts">
import {
  heightOfMatrix,
  matrixChart,
  type EstimateMatrix,
} from '../../../../engine/reports/charts/matrix-chart.ts';
import type { Units } from '../../../../engine/reports/units.ts';
import ChartCard from '../ChartCard.vue';

defineProps<{ title: string; note: string; matrix: EstimateMatrix; units: Units }>();
defineEmits<{ pick: [id: string] }>();
</script>

<template>
  <ChartCard
    :title
    :note
    :height="heightOfMatrix(matrix)"
    :draw="(palette) => matrixChart(matrix, palette, units)"
    @pick="$emit('pick', $event)"
  >
    <slot />
  </ChartCard>
</template>
