import { type Card, formatCards } from '../../../engine/cards/card.ts';
import type { BehaviourDiff } from '../../../engine/experiments/results/results.ts';
import { requestAt } from '../../../engine/grid/protocol/request-from-record.ts';
import { withAssumedStacks } from '../../../engine/table/assumed-stacks.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import { call } from '../ipc.ts';
import type { RangesTarget } from '../ranges/target.ts';

type RangesAddress = Pick<RangesTarget, 'request' | 'holding'>;

/** A decision of a hand, as the range viewer takes it. Unknown stacks are `depth` big blinds. */
export function spotAt(record: HandRecord, actionIndex: number, depth?: number): RangesAddress {
  const { position } = record.actions[actionIndex];
  const known = record.holes[position].filter((card): card is Card => card !== null);
  return {
    request: requestAt(withAssumedStacks(record, depth), actionIndex),
    holding: known.length === 2 ? formatCards(known) : undefined,
  };
}

/** A decision at which a point parts from the unchanged bot, of the kind that is most common. */
export async function partingSpot(
  { path, table }: { readonly path: string; readonly table?: number },
  subject: string,
  diff: BehaviourDiff,
): Promise<RangesAddress | undefined> {
  const example = diff.rule
    .toSorted((one, other) => other.changedHands - one.changedHands)
    .flatMap(({ examples }) => examples)
    .at(0);
  if (!example) return undefined;
  const { hand: number, tournament } = example;
  const { record, parting } = await call('hands.ofRun', {
    path,
    table,
    number,
    tournament,
    subject,
  });
  return record && parting && spotAt(record, parting.actionIndex);
}
