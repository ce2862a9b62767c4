import type { Card } from '../cards/card.ts';
import { type Action, CALL, FOLD, type PlayedAction, raiseTo } from './action.ts';
import type { HandSetup } from './hand-setup.ts';
import { Hand } from './hand.ts';
import type { TableView } from './table-view.ts';

/** A seat's two cards, with `null` for one that nobody saw. A `Holding` is one of these. */
export type HoleCards = readonly [Card | null, Card | null];

/** A hand as plain data, to store, send or step through. Lists are by position. */
export interface HandRecord {
  /** A stack of unknown size is `Infinity`, here and in `finishingStacks`. */
  readonly setup: HandSetup;
  readonly holes: readonly HoleCards[];
  /** The cards that were dealt, so fewer than five when the hand ended early. */
  readonly board: readonly Card[];
  /** Where the cards after an all-in were run again, each further board in full. */
  readonly laterBoards?: readonly (readonly Card[])[];
  readonly actions: readonly PlayedAction[];
  /** Absent when the hand is unfinished, or when cards that nobody saw decide it. */
  readonly finishingStacks?: readonly number[];
  readonly rake: number;
  readonly players?: readonly string[];
  /** The positions that gave up their claim without showing, in the order that they did so. */
  readonly mucked?: readonly number[];
  /** 100 when chips stand for the cents of amounts written as `2.50`. Absent means 1. */
  readonly chipsPerUnit?: number;
  /** Whether the rake and the finishing stacks are as a site stated them, with its rounding. */
  readonly isPaidAsStated?: boolean;
  /** What each gained, or lost if negative, by cashing out with the house. It is in `finishingStacks`. */
  readonly cashOuts?: readonly number[];
  /** In a capped game, the chips that could not be bet. They are in no other list of stacks. */
  readonly aboveCap?: readonly number[];
}

/** What everyone has seen of a hand so far. */
export type PublicLine = Pick<HandRecord, 'setup' | 'board' | 'actions'>;

export const lineOf = ({ setup, board, actions }: TableView): PublicLine => ({
  setup,
  board: [...board],
  actions: [...actions],
});

export const handAfter = (line: PublicLine): Hand => [...stepThrough(line)][0] as Hand;

/**
 * The table after the forced bets, and then after each action and each deal. It is one view that
 * changes as the hand goes on, so copy whatever has to outlast a step.
 */
export function* stepThrough({ setup, board, actions }: PublicLine): Generator<TableView> {
  const hand = new Hand(setup);
  yield hand;
  while (hand.actions.length < actions.length || hand.board.length < board.length) {
    if (hand.phase === 'betting') hand.act(actionOf(actions[hand.actions.length]));
    else hand.deal(board.slice(hand.board.length, hand.board.length + hand.cardsDue));
    yield hand;
  }
}

export function actionOf({ kind, streetTotal }: PlayedAction): Action {
  if (kind === 'fold') return FOLD;
  return kind === 'check' || kind === 'call' ? CALL : raiseTo(streetTotal);
}
