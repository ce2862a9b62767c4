import { shallowReactive } from 'vue';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { call, CallError, listen } from '../ipc.ts';

export interface Toast {
  readonly message: string;
  /** An error stays longer, but not past a change of screen. */
  readonly isError?: boolean;
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

/** By message, so that a repeated one shows once. */
export const toasts = shallowReactive(new Map<string, Toast>());

export function showToast(toast: Toast): void {
  toasts.set(toast.message, toast);
}

export function dismissErrors(): void {
  for (const [message, { isError }] of toasts) if (isError) toasts.delete(message);
}

export function showError(error: unknown): void {
  const isUsersToMend = error instanceof CallError && error.failure.kind === 'input';
  if (!isUsersToMend) console.error(error);
  showToast({ message: messageOf(error), isError: true });
}

/** Shows what the main process has to say, now and from now on. */
export async function showNotices(): Promise<void> {
  const showWaiting = async (): Promise<void> => {
    for (const message of await call('notices.take')) showToast({ message, isError: true });
  };
  listen('notices.added', showWaiting);
  await showWaiting();
}
