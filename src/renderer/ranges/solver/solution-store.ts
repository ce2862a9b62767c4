import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { SolveProgress } from '../../../../engine/solver/solver.ts';
import type { RequestOf } from '../../../ipc/contract.ts';
import type { SolvedSpot } from '../../../ipc/features/solver.ts';
import { call, listen } from '../../ipc.ts';
import { announceSaved } from '../../results/run-actions.ts';

export const VIEWS = { bot: 'Bot', solution: 'Solution', response: 'Best response' } as const;
export type View = keyof typeof VIEWS;

type Asked = RequestOf<'solver.solve'>;

/** The solved spot, if there is one, and whose strategy is looked at within it. */
export const useSolution = defineStore('solution', () => {
  const solved = shallowRef<SolvedSpot>();
  /** How it was asked for, unless it came from a file. */
  const asked = shallowRef<Asked>();
  const view = ref<View>('bot');
  const underway = ref(0);
  const progress = shallowRef<SolveProgress>();
  listen('solver.progress', (latest) => (progress.value = latest));

  /** Says whether it came to an end without being cancelled. */
  async function replace(
    coming: Promise<SolvedSpot | null>,
    firstView: View,
    request?: Asked,
  ): Promise<boolean> {
    progress.value = undefined;
    underway.value++;
    const result = await coming.finally(() => underway.value--);
    if (result) [solved.value, view.value, asked.value] = [result, firstView, request];
    return result !== null;
  }

  return {
    solved,
    asked,
    view,
    progress,
    isSolving: computed(() => underway.value > 0),
    solve: (request: Asked, firstView: View): Promise<boolean> =>
      replace(call('solver.solve', request), firstView, request),
    open: (path: string): Promise<boolean> => replace(call('solver.open', { path }), 'solution'),
    cancel: (): Promise<void> => call('solver.cancel'),
    async save(): Promise<void> {
      if (solved.value) announceSaved(await call('solver.save', { id: solved.value.id }));
    },
    async close(): Promise<void> {
      [solved.value, view.value] = [undefined, 'bot'];
      await call('solver.close');
    },
  };
});
