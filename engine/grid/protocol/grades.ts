import type { GridAction } from './response.ts';

/** A loss within this many standard errors may be no loss at all. */
const DOUBTFUL_ERRORS = 2;
const MISTAKE_POTS = 0.05;
const BLUNDER_POTS = 0.25;

type Priced = GridAction & { readonly ev: number };

const isPriced = (action: GridAction): action is Priced => action.ev !== null;

/**
 * Ranks a combo's actions by EV and then by probability, and labels what each loses to the best.
 * `errorOfGap` is the standard error of the difference between two actions, given by their indexes.
 */
export function graded(
  actions: readonly GridAction[],
  potBb: number,
  errorOfGap: (one: number, other: number) => number,
): readonly GridAction[] {
  if (!actions.every(isPriced)) return actions;
  const ranking = actions.toSorted(
    (one, other) => other.ev - one.ev || other.probability - one.probability,
  );
  const [best] = ranking;
  return actions.map((action, index) => ({
    ...action,
    ev_rank: ranking.indexOf(action) + 1,
    action_quality: qualityOf(best.ev - action.ev, errorOfGap(actions.indexOf(best), index), potBb),
  }));
}

function qualityOf(loss: number, stdErr: number, potBb: number): string {
  if (loss === 0) return 'best';
  if (loss <= DOUBTFUL_ERRORS * stdErr) return 'close';
  if (loss < MISTAKE_POTS * potBb) return 'inaccuracy';
  return loss < BLUNDER_POTS * potBb ? 'mistake' : 'blunder';
}
