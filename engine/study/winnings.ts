import type { ReplayedHand } from '../formats/phh/read.ts';
import { settleRuns } from '../formats/phh/runs.ts';
import { hasUnknownStacks, withAssumedStacks } from '../table/assumed-stacks.ts';
import { handAfter, type HandRecord } from '../table/hand-record.ts';

/** A hand that passed the referee and was played to its end. */
export interface EndedHand extends Pick<ReplayedHand, 'recordedStacks'> {
  readonly record: HandRecord;
}

/** By position, the chips won or lost. Undefined for one whose result rests on cards that nobody saw. */
export function winningsOf({ record, recordedStacks }: EndedHand): (number | undefined)[] {
  const stated = record.finishingStacks ?? recordedStacks;
  const fromStated = record.setup.stacks.map((stack, at) => (stated?.[at] ?? NaN) - stack);
  if (fromStated.every(Number.isFinite)) return fromStated;

  const table = handAfter(hasUnknownStacks(record) ? withAssumedStacks(record) : record);
  const settled = settleRuns(table, record);
  return fromStated.map((won, at) => {
    if (Number.isFinite(won)) return won;
    const stack = table.folded[at] ? table.stacks[at] : settled?.[at];
    return stack === undefined ? undefined : stack - table.setup.stacks[at];
  });
}
