<script setup lang="ts">
import type { Verdict } from '../../../engine/experiments/results/results.ts';
import type { PointRow } from '../../ipc/features/runs.ts';
import StatusBadge from '../components/StatusBadge.vue';
import type { Tone } from '../components/tone.ts';

defineProps<{ point: PointRow }>();

const TONES: Partial<Record<Verdict, Tone>> = { better: 'better', worse: 'worse' };
</script>

<template>
  <StatusBadge :tone="TONES[point.verdict]">{{ point.verdictLabel }}</StatusBadge>
</template>
