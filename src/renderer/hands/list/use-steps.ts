import { type ShallowRef, shallowRef, watch } from 'vue';

export interface Steps<Progress> {
  readonly latest: ShallowRef<Progress | undefined>;
  readonly error: ShallowRef<unknown>;
}

/**
 * Has long work done a step at a time, for as long as it is wanted, so it never needs cancelling.
 * Another job starts it afresh.
 */
export function useSteps<Job, Progress extends { readonly isDone: boolean }>(
  job: () => Job | undefined,
  step: (job: Job) => Promise<Progress>,
  isWanted: (job: Job) => boolean,
): Steps<Progress> {
  const [latest, error] = [shallowRef<Progress>(), shallowRef<unknown>()];
  watch(job, () => ([latest.value, error.value] = [undefined, undefined]), { flush: 'sync' });

  function wantedJob(): Job | undefined {
    const current = job();
    return current !== undefined && isWanted(current) ? current : undefined;
  }

  async function work(current: Job, isCurrent: () => boolean): Promise<void> {
    try {
      while (isCurrent() && !latest.value?.isDone) {
        const progress = await step(current);
        if (isCurrent()) [latest.value, error.value] = [progress, undefined];
      }
    } catch (thrown) {
      if (isCurrent()) error.value = thrown;
    }
  }

  let turns = 0;
  watch(
    wantedJob,
    (current) => {
      const turn = ++turns;
      if (current !== undefined) void work(current, () => turn === turns && job() === current);
    },
    { immediate: true },
  );
  return { latest, error };
}
