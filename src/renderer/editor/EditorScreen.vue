<script setup lang="ts">
import { FileCode, PanelRight, Play, Save } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import AppButton from '../components/AppButton.vue';
import EmptyState from '../components/EmptyState.vue';
import ErrorState from '../components/ErrorState.vue';
import IconButton from '../components/IconButton.vue';
import SplitPane from '../components/SplitPane.vue';
import { useLoaded } from '../components/use-loaded.ts';
import { runCommand, shortcutOf, useCommand } from '../shell/commands.ts';
import { useRemembered } from '../shell/preferences.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import CopiesNotice from './CopiesNotice.vue';
import DiskNotice from './DiskNotice.vue';
import { useDocuments, type OpenDocument } from './documents-store.ts';
import EditorTabs from './EditorTabs.vue';
import OutlinePanel from './OutlinePanel.vue';
import ProblemsPanel from './ProblemsPanel.vue';
import { saveAndRun } from './save-and-run.ts';
import { useTabs } from './tabs-store.ts';
import type { EditorTarget } from './target.ts';
import TestsPanel from './TestsPanel.vue';
import { useCheck } from './use-check.ts';
import { useTests } from './use-tests.ts';

const CodeEditor = defineAsyncComponent(() => import('./monaco/CodeEditor.vue'));

const { target } = defineProps<{ target?: EditorTarget }>();
const [documents, tabs, workspace] = [useDocuments(), useTabs(), useWorkspace()];
const isOutlineHidden = useRemembered('outline.hidden', false);

if (!target) tabs.show(tabs.active);

const { error } = useLoaded(
  () => target && { path: target.path },
  ({ path }) => documents.open(path),
);
const document = computed(() => documents.get(tabs.active ?? ''));
const checked = useCheck(() => document.value);
const tests = useTests(() => checked.value);

/** Monaco holds every tab's undo history, so it stays mounted while another file is being read. */
const lastDocument = computed<OpenDocument | undefined>((last) => document.value ?? last);

const canSave = computed(() => document.value?.isDirty || document.value?.disk === 'missing');
/** While the text is not even TOML, its folder says what it is. */
const kind = computed(() => {
  const listed = workspace.files.find(({ path }) => path === tabs.active);
  return checked.value?.kind ?? listed?.kind ?? 'bot';
});
const canRun = computed(
  () => document.value !== undefined && !['bot', 'test'].includes(kind.value),
);

const hasTab = (): boolean => tabs.active !== undefined;
const onActive = (act: (path: string) => unknown) => (): unknown => tabs.active && act(tabs.active);

useCommand('file.save', onActive(documents.save), () => canSave.value);
useCommand('file.close', onActive(tabs.close), hasTab);
useCommand('run.start', onActive(saveAndRun), () => canRun.value);
useCommand('tab.next', () => tabs.step(1), hasTab);
useCommand('tab.previous', () => tabs.step(-1), hasTab);
useCommand('view.outline', () => (isOutlineHidden.value = !isOutlineHidden.value), hasTab);
</script>

<template>
  <EmptyState
    v-if="!tabs.active"
    :icon="FileCode"
    title="No file is open"
    text="Choose a bot, simulation or sweep in the sidebar, or start a bot of your own."
  >
    <AppButton variant="primary" @click="runCommand('file.newBot')">New bot…</AppButton>
    <AppButton @click="runCommand('file.open')">Open a file…</AppButton>
  </EmptyState>
  <div v-else class="editor">
    <header>
      <h1 class="visually-hidden">Editor</h1>
      <EditorTabs class="tabs" />
      <AppButton :icon="Save" :disabled="!canSave" @click="runCommand('file.save')">Save</AppButton>
      <AppButton v-if="canRun" variant="primary" :icon="Play" @click="runCommand('run.start')">
        Run
      </AppButton>
      <IconButton
        :icon="PanelRight"
        :label="isOutlineHidden ? 'Show the outline' : 'Hide the outline'"
        :shortcut="shortcutOf('view.outline')"
        @click="runCommand('view.outline')"
      />
    </header>
    <SplitPane name="outline" side="right" :size="300" :min="200" :collapsed="isOutlineHidden">
      <template #side>
        <div class="side">
          <OutlinePanel v-if="kind !== 'test'" :checked />
          <TestsPanel
            v-if="kind === 'test' || tests.length > 0"
            :files="tests"
            :is-outdated="tests.length > 0 && !checked?.outline"
          />
        </div>
      </template>
      <SplitPane name="problems" side="bottom" :size="140" :min="34">
        <template #side><ProblemsPanel :checked /></template>
        <div class="text">
          <DiskNotice v-if="document" :document />
          <ErrorState v-else-if="error" title="This file cannot be opened" :error />
          <CopiesNotice v-if="document?.disk === 'same'" :document />
          <div class="code" :class="{ hidden: !document }">
            <CodeEditor v-if="lastDocument" :document="lastDocument" :checked :target />
          </div>
        </div>
      </SplitPane>
    </SplitPane>
  </div>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template: var(--header-height) minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
header {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-right: var(--space-3);
  background: var(--surface-sunken);
  box-shadow: inset 0 -1px var(--border);
}
.tabs {
  flex: 1;
  align-self: stretch;
}
.side {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: minmax(0, 1fr);
  height: 100%;
}
.side > :nth-child(2) {
  border-top: 1px solid var(--border);
}
.text {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.text > .error {
  margin: var(--space-4);
}
.code {
  flex: 1;
  min-height: 0;
}
.hidden {
  visibility: hidden;
}
</style>
