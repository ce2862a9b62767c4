<script setup lang="ts">
import { FileCode, Play, Save, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { GAME_KEYS, TOURNAMENT_KEYS } from '../../../engine/config/experiment-keys.ts';
import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import type { WorkspaceFile } from '../../ipc/features/workspace.ts';
import AppButton from '../components/AppButton.vue';
import AppCard from '../components/AppCard.vue';
import ErrorState from '../components/ErrorState.vue';
import IconButton from '../components/IconButton.vue';
import ScreenLayout from '../components/ScreenLayout.vue';
import StatusBadge from '../components/StatusBadge.vue';
import CopiesNotice from '../editor/CopiesNotice.vue';
import DiskNotice from '../editor/DiskNotice.vue';
import { useDocuments } from '../editor/documents-store.ts';
import { saveAndRun } from '../editor/save-and-run.ts';
import { useCommand } from '../shell/commands.ts';
import { useNavigation } from '../shell/navigation.ts';
import EstimateCard from './EstimateCard.vue';
import FirstRunInvitation from './FirstRunInvitation.vue';
import SimulationForm from './SimulationForm.vue';
import SweepForm from './SweepForm.vue';
import UnsavedBots from './UnsavedBots.vue';
import { PANEL } from './choices/panels.ts';
import { provideDesign } from './design.ts';
import KeyField from './fields/KeyField.vue';
import ProblemNotes from './fields/ProblemNotes.vue';

const { file } = defineProps<{ file: WorkspaceFile }>();
const [documents, navigation] = [useDocuments(), useNavigation()];
const design = provideDesign(file.path);

const document = computed(() => documents.get(design.path));
const kind = computed(() => design.kind ?? file.kind);
const isExperiment = computed(() => kind.value === 'sweep' || kind.value === 'simulation');
const length = computed(() => {
  const field = design.written.has(['tournament'])
    ? { path: ['tournament', 'count'], declared: TOURNAMENT_KEYS.count, label: 'Tournaments' }
    : { path: ['game', 'hands'], declared: GAME_KEYS.hands };
  const [isSearch, hasPanel] = [design.written.has(['search']), design.written.has(PANEL)];
  if (!isSearch && !hasPanel) return field;
  const help = isSearch ? 'The budget of the whole search.' : 'For each point at each table.';
  const usual = hasPanel ? design.experiment?.game.hands : field.declared.default;
  return { ...field, declared: { ...field.declared, help, default: usual } };
});
const errors = computed(() =>
  design.diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(formatDiagnostic)
    .join('\n'),
);
const warnings = computed(() => design.diagnostics.filter(({ severity }) => severity !== 'error'));

const openInEditor = (): void => navigation.go('editor', { path: design.path });
const save = (): Promise<boolean> => documents.save(design.path);
const start = (): Promise<void> => saveAndRun(design.path);

// Also while there is a fault: the check may lag behind the typing, and a refusal says why.
useCommand('run.start', start, () => isExperiment.value);
useCommand('file.save', save, () => document.value?.isDirty === true);
</script>

<template>
  <ScreenLayout :title="design.written.text(['name']) || file.name" :subtitle="file.path">
    <template #status>
      <StatusBadge v-if="document?.disk === 'changed'" tone="warning">Changed on disk</StatusBadge>
      <StatusBadge v-else-if="document?.isDirty">Unsaved</StatusBadge>
    </template>
    <template #actions>
      <IconButton :icon="Undo2" label="Undo" :disabled="!design.canUndo" @click="design.undo()" />
      <AppButton :icon="FileCode" @click="openInEditor">Edit as TOML</AppButton>
      <AppButton :icon="Save" :disabled="!document?.isDirty" @click="save">Save</AppButton>
      <AppButton variant="primary" :icon="Play" :disabled="!design.experiment" @click="start">
        Run
      </AppButton>
    </template>
    <FirstRunInvitation @run="start" />
    <DiskNotice v-if="document" :document rounded />
    <CopiesNotice v-if="document" :document rounded />
    <UnsavedBots />
    <ErrorState
      v-if="!design.isToml || !isExperiment"
      title="The designer cannot show this file"
      :error="design.isToml ? `It holds a ${kind}, not a simulation or a sweep.` : errors"
    >
      <AppButton @click="openInEditor">Mend it in the editor</AppButton>
    </ErrorState>
    <div v-else :key="design.refusalCount" class="designer">
      <div class="forms">
        <SweepForm v-if="kind === 'sweep'" />
        <SimulationForm v-else />
      </div>
      <div class="form-stack outlook">
        <AppCard title="Length"><KeyField :key="length.path[0]" v-bind="length" /></AppCard>
        <EstimateCard />
        <ErrorState v-if="errors" title="This file cannot be run yet" :error="errors" />
        <AppCard v-if="warnings.length > 0" title="Warnings">
          <div class="form-stack"><ProblemNotes :problems="warnings" /></div>
        </AppCard>
      </div>
    </div>
  </ScreenLayout>
</template>

<style scoped>
.designer {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-4);
}
.forms {
  display: grid;
  /* Takes all spare width, until the outlook no longer fits beside it and gets a row of its own. */
  flex: 10000 1 500px;
  min-width: 0;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 600px), 1fr));
  align-items: start;
  gap: var(--space-3);
}
.outlook {
  position: sticky;
  top: 0;
  flex: 1 1 260px;
  min-width: 0;
}
.outlook :deep(pre) {
  font-family: inherit;
}
</style>
