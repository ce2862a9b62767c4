import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { WorkspaceFile } from '../../ipc/features/workspace.ts';
import { listen } from '../ipc.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import { useRemembered } from './preferences.ts';
import { SCREEN_IDS, screensThatOpen, type ScreenId, type ScreenTargets } from './screens.ts';

type Targets = Partial<ScreenTargets>;

function pathOf(target: Targets[ScreenId]): string | undefined {
  return target && 'path' in target ? target.path : undefined;
}

export const useNavigation = defineStore('navigation', () => {
  const lastScreen = useRemembered<ScreenId>('screen', 'experiments');
  const screen = computed(() => SCREEN_IDS.find((id) => id === lastScreen.value) ?? SCREEN_IDS[0]);

  // Targets name the workspace's files, so each workspace has its own. They last through a reload.
  const storageKey = `targets:${useWorkspace().root}`;
  const targets = shallowRef<Targets>(
    JSON.parse(sessionStorage.getItem(storageKey) ?? '{}') as Targets,
  );
  watch(targets, (current) => sessionStorage.setItem(storageKey, JSON.stringify(current)));

  /** The file or run that is on screen. */
  const currentPath = computed(() => pathOf(targets.value[screen.value]));

  /** Changes what a screen shows without going there. A target must be plain JSON. */
  function setTarget<Id extends ScreenId>(id: Id, target: Targets[Id]): void {
    targets.value = { ...targets.value, [id]: target };
  }

  /** Without a target, the screen is found as it was left. */
  function go<Id extends ScreenId>(id: Id, target?: ScreenTargets[Id]): void {
    if (target) setTarget(id, target);
    lastScreen.value = id;
  }

  /** On the current screen if that takes such files, and otherwise on the first that does. */
  function openFile({ kind, path }: Pick<WorkspaceFile, 'kind' | 'path'>): void {
    const candidates = screensThatOpen(kind);
    const id = candidates.includes(screen.value) ? screen.value : candidates.at(0);
    if (id) go(id, { path });
  }

  listen('files.renamed', ({ from, to }) => {
    for (const id of SCREEN_IDS) {
      const target = targets.value[id];
      if (pathOf(target) === from) setTarget(id, { ...target, path: to });
    }
  });

  return { screen, targets, currentPath, go, setTarget, openFile };
});
