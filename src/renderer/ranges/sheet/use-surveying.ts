import { computed, type ComputedRef, shallowReactive, watch } from 'vue';
import { exactRoundAt } from '../../../../engine/grid/evs/ev-rounds.ts';
import type { Survey } from './survey.ts';

export interface Wishes {
  readonly survey?: Survey;
  /** Of the bot compared with, whose strategy is all that is needed. */
  readonly other?: Survey;
  readonly assumed: boolean;
  readonly figures: boolean;
  readonly rounds: number;
}

export interface Step {
  readonly label: string;
  readonly done: number;
  readonly total: number;
  readonly survey: Survey;
  readonly isSlow: boolean;
  readonly take: () => Promise<void>;
}

/** The most urgent thing that is still missing. */
function nextStep({ survey, other, assumed, figures, rounds }: Wishes): Step | undefined {
  if (!survey || survey.found.error) return undefined;
  const reading = (label: string, of: Survey): Step => {
    const progress = { label, done: of.found.chunksRead, total: of.chunks.length };
    return { ...progress, survey: of, isSlow: false, take: () => of.readChunk() };
  };
  if (!survey.isRead) return reading('Strategy', survey);
  if (other && !other.isRead && !other.found.error) return reading('Comparison', other);

  const { found, chunks } = survey;
  if (assumed && !found.assumed) {
    const progress = { label: 'Assumed range', done: 0, total: 1 };
    return { ...progress, survey, isSlow: false, take: () => survey.readAssumed() };
  }
  if (figures && found.chunksMeasured < chunks.length) {
    const progress = { label: 'Equities', done: found.chunksMeasured, total: chunks.length };
    return { ...progress, survey, isSlow: true, take: () => survey.measureChunk() };
  }
  const played = found.tally?.rounds ?? 0;
  if (found.tally?.isExact || played >= rounds) return undefined;
  const isLast = played > 0 && played === exactRoundAt(survey.query.hand);
  const progress = isLast
    ? { label: 'Exact EVs', done: 0, total: 1 }
    : { label: 'EVs', done: played, total: rounds };
  return { ...progress, survey, isSlow: true, take: () => survey.playRound() };
}

/** Works towards the wishes while `isOn`, a step at a time. Gives the step that is due. */
export function useSurveying(
  wishes: () => Wishes,
  isOn: () => boolean,
): ComputedRef<Step | undefined> {
  const step = computed(() => nextStep(wishes()));
  const underway = shallowReactive(new Set<Step>());
  // Quick steps go one at a time, so that a slider leaves no queue of outdated ones. A slow step
  // waits only for its own forerunner: the main process ends any other that holds it up.
  const isBusy = ({ isSlow, survey, label }: Step): boolean =>
    [...underway].some((one) =>
      isSlow ? one.survey === survey && one.label === label : !one.isSlow,
    );

  async function take(due: Step | undefined): Promise<void> {
    if (!due) return;
    underway.add(due);
    await due.take().catch((error: unknown) => (due.survey.found.error = error));
    underway.delete(due);
  }

  const ready = (): Step | undefined =>
    isOn() && step.value && !isBusy(step.value) ? step.value : undefined;
  watch(ready, take, { immediate: true });
  return step;
}
