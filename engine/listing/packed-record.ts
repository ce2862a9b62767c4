// A list may hold half a million hands. As text, with a number for each action, one takes far less
// memory than its objects would.
import { aggressionOf, CALL, FOLD, raiseTo } from '../table/action.ts';
import { actionOf, type HandRecord } from '../table/hand-record.ts';
import { Hand } from '../table/hand.ts';

type Packed = Omit<HandRecord, 'actions'> & { readonly actions: readonly number[] };

export function packRecord(record: HandRecord): string {
  const actions = record.actions.map((action) => aggressionOf(actionOf(action)));
  return JSON.stringify({ ...record, actions } satisfies Packed);
}

/** JSON writes a stack of unknown size as null. */
const withUnknown = (stacks: readonly (number | null)[]): number[] =>
  stacks.map((stack) => stack ?? Infinity);

export function unpackRecord(text: string): HandRecord {
  const packed = JSON.parse(text) as Packed;
  const setup = { ...packed.setup, stacks: withUnknown(packed.setup.stacks) };
  const hand = new Hand(setup);
  for (const move of packed.actions) {
    while (hand.phase === 'dealing') {
      hand.deal(packed.board.slice(hand.board.length, hand.board.length + hand.cardsDue));
    }
    hand.act(move < 0 ? FOLD : move === 0 ? CALL : raiseTo(move));
  }
  const finishingStacks = packed.finishingStacks && withUnknown(packed.finishingStacks);
  return { ...packed, setup, actions: hand.actions, finishingStacks };
}
