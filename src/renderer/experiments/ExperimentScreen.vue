<script setup lang="ts">
import { FlaskConical } from '@lucide/vue';
import { computed, watchEffect } from 'vue';
import AppButton from '../components/AppButton.vue';
import EmptyState from '../components/EmptyState.vue';
import ErrorState from '../components/ErrorState.vue';
import ScreenLayout from '../components/ScreenLayout.vue';
import { useLoaded } from '../components/use-loaded.ts';
import { useDocuments } from '../editor/documents-store.ts';
import { runCommand } from '../shell/commands.ts';
import { useNavigation } from '../shell/navigation.ts';
import type { ScreenTargets } from '../shell/screens.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import ExperimentDesigner from './ExperimentDesigner.vue';

const { target } = defineProps<{ target?: ScreenTargets['experiments'] }>();
const [workspace, navigation, documents] = [useWorkspace(), useNavigation(), useDocuments()];

watchEffect(() => {
  const first = workspace.files.find(({ kind }) => kind === 'sweep');
  if (!target && first) navigation.setTarget('experiments', { path: first.path });
});

function preloadResults(): void {
  void import('../results/ResultsScreen.vue');
  void import('../components/ChartCanvas.vue');
}

// Whoever works on an experiment is likely to run it soon. Not at once, since the app may start here.
window.addEventListener('pointerdown', () => requestIdleCallback(preloadResults), { once: true });

const file = computed(() => workspace.files.find(({ path }) => path === target?.path));
const { error } = useLoaded(
  // A file that cannot be read is tried again after each change.
  () => file.value && { path: file.value.path, after: workspace.changeCount },
  ({ path }) => documents.open(path),
);
</script>

<template>
  <ExperimentDesigner v-if="file && documents.get(file.path)" :key="file.path" :file />
  <ScreenLayout v-else-if="file" :title="file.name" :subtitle="file.path">
    <ErrorState v-if="error" title="This file cannot be opened" :error />
  </ScreenLayout>
  <EmptyState
    v-else
    :icon="FlaskConical"
    title="No experiment is open"
    text="Choose a sweep or a simulation in the sidebar, or start a new one."
  >
    <AppButton variant="primary" @click="runCommand('file.newSweep')">New sweep…</AppButton>
    <AppButton @click="runCommand('workspace.addExamples')">Add the examples</AppButton>
  </EmptyState>
</template>
