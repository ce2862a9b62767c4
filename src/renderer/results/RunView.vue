<script setup lang="ts">
import FormerQueue from './history/FormerQueue.vue';
import { ChevronDown, Download, ListPlus, Pause, Play, Square } from '@lucide/vue';
import { computed } from 'vue';
import { EXPORT_FORMATS, type ExportFormat } from '../../ipc/export-formats.ts';
import type { RunSummary } from '../../ipc/features/runs.ts';
import AppButton from '../components/AppButton.vue';
import AppMenu from '../components/AppMenu.vue';
import ErrorState from '../components/ErrorState.vue';
import ProgressBar from '../components/ProgressBar.vue';
import ScreenLayout from '../components/ScreenLayout.vue';
import { call } from '../ipc.ts';
import { useCommand } from '../shell/commands.ts';
import JobQueueStatus from './JobQueueStatus.vue';
import { exportReport, extendRun } from './run-actions.ts';
import { describeLength } from './run-status.ts';
import { KIND_VIEWS } from './kinds/views.ts';
import RunFacts from './RunFacts.vue';
import RunVerdict from './RunVerdict.vue';
import RunQueue from './history/RunQueue.vue';
import RunStatusBadge from './RunStatusBadge.vue';
import { isActive, useRuns } from './runs-store.ts';
import { useSnapshot } from './use-snapshot.ts';

const { run } = defineProps<{ run: RunSummary }>();
const runs = useRuns();
const { value: snapshot, error } = useSnapshot(() => run);

const subtitle = computed(() => {
  if (run.status === 'damaged') return '';
  return run.status === 'running'
    ? `${describeLength(run)} · ${run.activity}`
    : describeLength(run);
});
const exports = Object.entries(EXPORT_FORMATS).map(([format, label]) => ({
  label: `${label}…`,
  run: () => exportReport(run, format as ExportFormat),
}));

const canPause = (): boolean => run.status === 'running';
const canResume = (): boolean => ['paused', 'stopped', 'failed'].includes(run.status);
const canExport = (): boolean => run.length.hands > 0;
const canExtend = (): boolean =>
  snapshot.value?.canBeExtended === true && run.status !== 'elsewhere';

const pause = (): Promise<void> => call('runs.pause', { path: run.path });
const resume = (): Promise<void> => call('runs.resume', { path: run.path });
const cancel = (): Promise<void> => call('runs.stop', { path: run.path });

useCommand('run.start', resume, canResume);
useCommand('run.pause', pause, canPause);
useCommand('run.cancel', cancel, () => isActive(run));
useCommand('run.extend', () => extendRun(run), canExtend);
useCommand('report.export', () => exportReport(run), canExport);
</script>

<template>
  <ScreenLayout :title="run.name" :subtitle>
    <template #status><RunStatusBadge role="status" :status="run.status" /></template>
    <template #actions>
      <ProgressBar
        v-if="isActive(run)"
        class="progress"
        :label="`${run.units.trialsHeading} played`"
        :value="run.hands"
        :max="run.plannedHands"
      />
      <AppButton
        v-if="canPause() || canResume()"
        :icon="canPause() ? Pause : Play"
        @click="canPause() ? pause() : resume()"
        >{{ canPause() ? 'Pause' : 'Resume' }}</AppButton
      >
      <AppButton v-if="isActive(run)" :icon="Square" @click="cancel">Cancel</AppButton>
      <AppButton v-if="canExtend()" :icon="ListPlus" @click="extendRun(run)">Extend…</AppButton>
      <AppMenu :items="exports">
        <AppButton :icon="Download" :disabled="!canExport()">Export<ChevronDown /></AppButton>
      </AppMenu>
    </template>
    <ErrorState v-if="error" title="This run cannot be opened" :error />
    <ErrorState v-if="snapshot?.failure" title="This run failed" :error="snapshot.failure" />
    <FormerQueue />
    <JobQueueStatus v-if="run.status === 'running'" />
    <RunQueue v-if="isActive(run) && runs.active.length > 1" />
    <template v-if="snapshot">
      <RunVerdict :snapshot />
      <component :is="KIND_VIEWS[snapshot.kind]" v-if="snapshot.results.hands > 0" :snapshot />
      <RunFacts :snapshot />
    </template>
  </ScreenLayout>
</template>

<style scoped>
.progress {
  flex: 0 1 100px;
  margin-right: var(--space-2);
}
</style>
