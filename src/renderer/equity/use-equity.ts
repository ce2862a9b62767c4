import { onActivated, onDeactivated, ref, shallowRef, type ShallowRef, watch } from 'vue';
import type { RequestOf } from '../../ipc/contract.ts';
import type { EquityAnswer } from '../../ipc/features/ranges.ts';
import { call } from '../ipc.ts';

/** Long enough that a stroke of paint, or a typed word, is one question. */
const PAUSE_MS = 200;

interface Outcome {
  readonly answer?: EquityAnswer;
  readonly error?: unknown;
}

/** The outcome of the present question, and never of an earlier one. */
export function useEquity(
  questionOf: () => RequestOf<'ranges.equity'> | undefined,
): ShallowRef<Outcome | undefined> {
  const outcome = shallowRef<Outcome>();
  // Another screen's work may displace a question, which is then asked again on return.
  const isShown = ref(true);
  onActivated(() => (isShown.value = true));
  onDeactivated(() => (isShown.value = false));
  watch(questionOf, () => (outcome.value = undefined), { flush: 'sync' });

  watch(
    [questionOf, isShown],
    ([question], _, onOutdated) => {
      if (!question || !isShown.value || outcome.value) return;
      let isCurrent = true;
      const ask = async (): Promise<void> => {
        const found: Outcome | undefined = await call('ranges.equity', question).then(
          (answer) => (answer ? { answer } : undefined),
          (error: unknown) => ({ error }),
        );
        if (isCurrent) outcome.value = found;
      };
      const timer = setTimeout(() => void ask(), PAUSE_MS);
      onOutdated(() => {
        isCurrent = false;
        clearTimeout(timer);
      });
    },
    { immediate: true },
  );
  return outcome;
}
