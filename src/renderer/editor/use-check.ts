import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue';
import type { TextCheck } from '../../ipc/features/editor.ts';
import { call } from '../ipc.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import type { OpenDocument } from './documents-store.ts';

/** A check, with the text that it is of. */
export interface Checked extends TextCheck {
  readonly path: string;
  readonly text: string;
}

const TYPING_PAUSE_MS = 200;

/** Checks a document when it is shown, when typing pauses, and when another file changes. */
export function useCheck(shown: () => OpenDocument | undefined): ShallowRef<Checked | undefined> {
  const workspace = useWorkspace();
  const checked = shallowRef<Checked>();
  let pause: ReturnType<typeof setTimeout> | undefined;

  async function check(): Promise<void> {
    const document = shown();
    if (!document) return;
    const { path, text } = document;
    const result = await call('editor.check', { path, text });
    if (shown()?.path === path) checked.value = { ...result, path, text };
  }

  watch(
    [() => shown()?.path, () => shown()?.text, () => workspace.changeCount],
    ([path], [earlierPath]) => {
      clearTimeout(pause);
      if (path !== earlierPath) checked.value = undefined;
      pause = setTimeout(() => void check(), path === earlierPath ? TYPING_PAUSE_MS : 0);
    },
    { immediate: true },
  );
  onScopeDispose(() => clearTimeout(pause));
  return checked;
}
