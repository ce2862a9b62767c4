<!-- A solve as it goes, and then the choice of whose strategy to look at. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { describeStanding } from '../../../../engine/reports/solved.ts';
import AppButton from '../../components/AppButton.vue';
import IconButton from '../../components/IconButton.vue';
import ProgressBar from '../../components/ProgressBar.vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import { formatPercent } from '../sheet/figures.ts';
import { useViewer } from '../viewer-store.ts';
import { useSolution, VIEWS } from './solution-store.ts';
import { goToSolvedSpot } from './solver-actions.ts';

const [solution, viewer] = [useSolution(), useViewer()];

const activity = computed(() => {
  if (!solution.progress) return 'Preparing the spot';
  const { iterations, exploitability } = solution.progress;
  const standing =
    exploitability === null
      ? ''
      : `, exploitable for ${formatPercent(exploitability, 2)} of the pot`;
  return `Solving: iteration ${iterations}${standing}`;
});
const description = computed(() => {
  const summary = solution.solved?.summary;
  return (
    summary &&
    `${summary.converged ? '' : 'Short of its target. '}${describeStanding(summary)}. ${summary.name}`
  );
});
</script>

<template>
  <div v-if="solution.isSolving" class="bar" role="group" aria-label="Solver">
    <ProgressBar
      label="Solving"
      :value="solution.progress?.iterations ?? 0"
      :max="solution.progress?.expectedIterations ?? 1"
    />
    <span class="text muted truncate">{{ activity }}</span>
    <AppButton @click="solution.cancel">Cancel</AppButton>
  </div>
  <div v-else-if="solution.solved" class="bar" role="group" aria-label="Solver">
    <SegmentedControl
      v-if="viewer.isWithinSolved"
      v-model="solution.view"
      label="Strategy of"
      :options="VIEWS"
    />
    <AppButton v-else @click="goToSolvedSpot">Go to the solved spot</AppButton>
    <span class="text muted truncate" :title="description">{{ description }}</span>
    <AppButton variant="quiet" @click="solution.save">Save…</AppButton>
    <IconButton :icon="X" label="Close the solution" @click="solution.close" />
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  font-variant-numeric: tabular-nums;
}
.text {
  flex: 1;
  font-size: var(--text-sm);
}
progress {
  width: 160px;
}
</style>
