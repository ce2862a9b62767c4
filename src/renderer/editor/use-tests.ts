import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import type { TestedFile } from '../../ipc/features/editor.ts';
import { call } from '../ipc.ts';
import type { Checked } from './use-check.ts';

/** Runs the spot tests of a bot or a test after each check that finds no error. */
export function useTests(checked: () => Checked | undefined): ComputedRef<readonly TestedFile[]> {
  const latest = shallowRef<{ path: string; files: readonly TestedFile[] }>();
  let isBusy = false;

  // One at a time, so that fast typing does not queue runs that nobody will see.
  async function run(): Promise<void> {
    const tested = checked();
    if (isBusy || !tested?.outline) return;
    const { path, text, kind } = tested;
    isBusy = true;
    try {
      const files =
        kind === 'bot' || kind === 'test' ? await call('editor.test', { path, text, kind }) : [];
      latest.value = { path, files };
    } finally {
      isBusy = false;
    }
    if (checked() !== tested) await run();
  }

  watch(checked, run);
  return computed(() =>
    latest.value?.path === checked()?.path ? (latest.value?.files ?? []) : [],
  );
}
