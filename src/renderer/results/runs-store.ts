import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { RunSummary } from '../../ipc/features/runs.ts';
import { call, listen } from '../ipc.ts';
import { useNavigation } from '../shell/navigation.ts';
import { showToast } from '../shell/toasts.ts';

const LOOK_AGAIN_MS = 5000;

/** Whether it is in the queue: running, paused or waiting. */
export function isActive(run: RunSummary | undefined): boolean {
  return run?.place !== undefined;
}

/** Mirrors the main process's list of runs. An entry is replaced whenever its run changes. */
export const useRuns = defineStore('runs', () => {
  const navigation = useNavigation();
  /** The newest first; missing until it has been read. */
  const list = shallowRef<readonly RunSummary[]>();
  /** In the queue's order. */
  const active = computed(() =>
    (list.value ?? []).filter(isActive).sort((one, other) => (one.place ?? 0) - (other.place ?? 0)),
  );

  const formerlyQueued = computed(() =>
    (list.value ?? [])
      .filter(({ formerPlace, status }) => formerPlace !== undefined && status === 'stopped')
      .sort((one, other) => (one.formerPlace ?? 0) - (other.formerPlace ?? 0)),
  );

  async function queueAgain(): Promise<void> {
    for (const { path } of formerlyQueued.value) await call('runs.resume', { path });
  }

  async function forgetFormerQueue(): Promise<void> {
    await call('runs.forgetFormerQueue');
    await refresh();
  }

  function find(path: string | undefined): RunSummary | undefined {
    return list.value?.find((run) => run.path === path);
  }

  let nextLook: number | undefined;

  async function refresh(): Promise<void> {
    list.value = await call('runs.list');
    window.clearTimeout(nextLook);
    // Another program does not tell us how far it has come.
    if (list.value.some(({ status }) => status === 'elsewhere')) {
      nextLook = window.setTimeout(() => void refresh(), LOOK_AGAIN_MS);
    }
  }

  /** Runs the simulation or sweep in a file, and shows its results. */
  async function start(file: string): Promise<void> {
    const path = await call('runs.start', { path: file });
    if (path !== null) navigation.go('results', { path });
  }

  /** Asks for a run folder anywhere, and shows its results. */
  async function pick(): Promise<void> {
    const path = await call('runs.pick');
    if (path === null) return;
    await refresh();
    navigation.go('results', { path });
  }

  function announceEnd({ path, name, status }: RunSummary): void {
    if ((status !== 'complete' && status !== 'failed') || navigation.currentPath === path) return;
    showToast({
      message: `${name} has ${status === 'failed' ? 'failed' : 'finished'}.`,
      isError: status === 'failed',
      action: { label: 'Show', run: () => navigation.go('results', { path }) },
    });
  }

  listen('runs.changed', (changed) => {
    const known = find(changed.path);
    const runs = list.value ?? [];
    list.value = known ? runs.map((run) => (run === known ? changed : run)) : [changed, ...runs];
    announceEnd(changed);
  });
  listen('workspace.changed', async ({ paths }) => {
    if (paths.some((path) => path.startsWith('runs'))) await refresh();
  });
  // The command line may have added to a run meanwhile.
  window.addEventListener('focus', () => void refresh());
  void refresh();

  return { list, active, formerlyQueued, queueAgain, forgetFormerQueue, find, start, pick };
});
