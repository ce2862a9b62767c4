<script setup lang="ts">
import { ref, watch } from 'vue';
import SplitPane from '../components/SplitPane.vue';
import { useDocumentCommands } from '../editor/document-commands.ts';
import { openHandFile, openHandFolder } from '../hands/open-hand-file.ts';
import { useSitting } from '../hands/play/sitting-store.ts';
import { useRunHistoryCommands } from '../results/run-actions.ts';
import SettingsDialog from '../settings/SettingsDialog.vue';
import WorkspaceSidebar from '../workspace/WorkspaceSidebar.vue';
import { useWorkspaceCommands } from '../workspace/file-actions.ts';
import ActivityBar from './ActivityBar.vue';
import CommandPalette from './CommandPalette.vue';
import StatusBar from './StatusBar.vue';
import { connectCommands, useCommand } from './commands.ts';
import { useNavigation } from './navigation.ts';
import { chooseTheme } from './preferences.ts';
import { SCREEN_VIEWS } from './screen-views.ts';
import { SCREEN_IDS } from './screens.ts';
import { dismissErrors } from './toasts.ts';
import { useSidebarHidden } from './use-sidebar.ts';

const navigation = useNavigation();
const isSidebarHidden = useSidebarHidden();
const isPaletteOpen = ref(false);
const areSettingsOpen = ref(false);

connectCommands();
useWorkspaceCommands();
useDocumentCommands();
useCommand('settings.open', () => (areSettingsOpen.value = true));
useRunHistoryCommands();
useCommand('hand.open', openHandFile);
useCommand('hand.openFolder', openHandFolder);
useCommand('hand.play', () => useSitting().setUp());
useCommand('grid.open', async () =>
  (await import('../ranges/export/grid-files.ts')).openGridFile(),
);
watch(() => navigation.screen, dismissErrors, { flush: 'sync' });
useCommand('view.palette', () => (isPaletteOpen.value = true));
for (const id of SCREEN_IDS) useCommand(`screen.${id}`, () => navigation.go(id));
for (const choice of ['system', 'dark', 'light'] as const) {
  useCommand(`theme.${choice}`, () => chooseTheme(choice));
}
</script>

<template>
  <div class="workbench">
    <ActivityBar />
    <SplitPane name="sidebar" :size="240" :min="180" :max="480" :collapsed="isSidebarHidden">
      <template #side><WorkspaceSidebar /></template>
      <main>
        <KeepAlive>
          <component
            :is="SCREEN_VIEWS[navigation.screen]"
            :key="navigation.screen"
            :target="navigation.targets[navigation.screen]"
          />
        </KeepAlive>
      </main>
    </SplitPane>
    <StatusBar class="status" />
    <SettingsDialog v-if="areSettingsOpen" @close="areSettingsOpen = false" />
    <CommandPalette v-if="isPaletteOpen" @close="isPaletteOpen = false" />
  </div>
</template>

<style scoped>
.workbench {
  display: grid;
  grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr);
  height: 100%;
}
main {
  height: 100%;
}
.status {
  grid-column: 1 / -1;
}
</style>
