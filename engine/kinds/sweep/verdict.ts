import { leadingPoint, verdictFrom } from '../../experiments/results/point-result.ts';
import type { PointResult, SweepResults, Verdict } from '../../experiments/results/results.ts';
import { formatCount, formatInterval } from '../../reports/numbers.ts';
import { unitsOf } from '../../reports/units.ts';
import { describeDelta, doubtOf, referenceName } from '../../reports/verdict.ts';

export function sweepVerdict(results: SweepResults): string {
  const reference = referenceName(results);
  const { delta: unit, trials } = unitsOf(results);
  const changed = results.points.filter(({ verdict }) => verdict !== 'identical');
  if (changed.length === 0) return `No point changed any decision of ${reference}`;

  const best = leadingPoint(changed);
  const margin = describeDelta(best, unit);
  const { confirmation } = results;
  if (confirmation !== undefined && confirmation.hands >= confirmation.plannedHands) {
    const fresh = describeDelta(confirmation, unit);
    if (confirmation.confirmed) {
      return `${best.name} is better than ${reference}, confirmed on fresh deals at ${fresh}`;
    }
    return `${best.name} led ${reference} by ${margin}, but fresh deals did not confirm it: they gave ${fresh}${doubtOf(confirmation, trials)}`;
  }
  if (best.verdict === 'better') {
    const pending = confirmation === undefined ? '' : ', which fresh deals have yet to confirm';
    return `${best.name} is better than ${reference}, by ${margin}${pending}`;
  }
  if (changed.every(({ verdict }) => verdict === 'worse')) {
    return changed.length === 1
      ? `${best.name} is worse than ${reference}, at ${margin}`
      : `Every change is worse than ${reference}; the least bad is ${best.name}, at ${margin}`;
  }
  const unclear = changed.filter(({ verdict }) => verdict === 'unclear');
  return unclearVerdict(results, leadingPoint(unclear), changed.length > 1);
}

/** Where the table's interval excludes zero, it adds the wider one that the verdict went by. */
function unclearVerdict(results: SweepResults, point: PointResult, hasOthers: boolean): string {
  const { delta: unit, trials } = unitsOf(results);
  const { name, deltaCi95, deltaJointCi95, handsNeeded } = point;
  const subject = hasOthers ? `No point is shown to be better: the most promising, ${name},` : name;
  const widened =
    verdictFrom(deltaCi95) === 'unclear' || point.fewChanges
      ? ''
      : `, which widens to ${formatInterval(deltaJointCi95)} for ${hasOthers ? 'the number of points and ' : ''}skew`;
  const margin = `${describeDelta(point, unit)}${widened}${doubtOf(point, trials)}`;
  const needed =
    handsNeeded === null
      ? ''
      : `; if that holds, a verdict takes about ${formatCount(handsNeeded)} more ${trials}`;
  return `${subject} is not yet distinguishable from ${referenceName(results)}, at ${margin}${needed}`;
}

/** Of the best change: it is `worse` only if all are. */
export function sweepOutcome({ points, confirmation }: SweepResults): Verdict {
  const verdicts = points
    .map(({ verdict }) => verdict)
    .filter((verdict) => verdict !== 'identical');
  if (verdicts.length === 0) return 'identical';
  if (verdicts.every((verdict) => verdict === 'worse')) return 'worse';
  return (confirmation?.confirmed ?? verdicts.includes('better')) ? 'better' : 'unclear';
}
