<script setup lang="ts">
import { FolderOpen, Plus } from '@lucide/vue';
import { computed } from 'vue';
import IconButton from '../components/IconButton.vue';
import SplitPane from '../components/SplitPane.vue';
import { useLoaded } from '../components/use-loaded.ts';
import { call } from '../ipc.ts';
import RunHistory from '../results/history/RunHistory.vue';
import { runCommand, shortcutOf } from '../shell/commands.ts';
import { useNavigation } from '../shell/navigation.ts';
import { createFile, fileMenuOf, renameFile } from './file-actions.ts';
import { FILE_KIND_IDS, FILE_KINDS } from './file-kinds.ts';
import SidebarEntry from './SidebarEntry.vue';
import SidebarSection from './SidebarSection.vue';
import { useWorkspace } from './workspace-store.ts';

const [workspace, navigation] = [useWorkspace(), useNavigation()];
const { value: faults } = useLoaded(
  () => workspace.changeCount,
  () => call('workspace.broken'),
);
const sections = computed(() =>
  FILE_KIND_IDS.map((kind) => ({
    kind,
    ...FILE_KINDS[kind],
    files: workspace.files.filter((file) => file.kind === kind),
  })),
);
</script>

<template>
  <aside aria-label="Workspace">
    <header>
      <h2 class="truncate" :title="workspace.root">{{ workspace.name }}</h2>
      <IconButton
        :icon="FolderOpen"
        label="Open another workspace"
        :shortcut="shortcutOf('workspace.open')"
        @click="runCommand('workspace.open')"
      />
    </header>
    <SplitPane name="run history" side="bottom" :size="180" :min="44"
      ><template #side
        ><div class="sections"><RunHistory /></div
      ></template>
      <div class="sections">
        <SidebarSection
          v-for="{ kind, plural, icon, newCommand, files } in sections"
          :key="kind"
          :title="plural"
          :count="files.length"
        >
          <template #actions>
            <IconButton
              :icon="Plus"
              :label="`New ${kind}`"
              :shortcut="shortcutOf(newCommand)"
              @click="createFile(kind)"
            />
          </template>
          <SidebarEntry
            v-for="file in files"
            :key="file.path"
            :entry="file"
            :icon
            :fault="faults?.[file.path]"
            :menu="fileMenuOf(file)"
            @open="navigation.openFile(file)"
            @keydown.f2="renameFile(file)"
          />
        </SidebarSection></div
    ></SplitPane>
  </aside>
</template>

<style scoped>
aside {
  display: grid;
  grid-template: var(--header-height) minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  background: var(--surface-sunken);
}
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0 var(--space-2) 0 var(--space-4);
  border-bottom: 1px solid var(--border);
}
.sections {
  height: 100%;
  padding: var(--space-2);
  overflow: auto;
}
</style>
