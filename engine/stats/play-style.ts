/**
 * A player's style is read from public actions alone, as an opponent could read it. Each statistic
 * is kept as two counts, the times and the chances, so that the counts of any hands can be added up
 * and divided at the end.
 */

import { zeros } from '../math/lists.ts';
import { isAggressive, type PlayedAction } from '../table/action.ts';

/** Each is how often something was done, out of the chances to do it. */
export const STYLE_STATS = [
  'vpip',
  'pfr',
  'threeBet',
  'continuationBet',
  'foldToContinuationBet',
  'aggression',
  'wentToShowdown',
  'wonAtShowdown',
] as const;

export type StyleStat = (typeof STYLE_STATS)[number];

/** For each statistic in turn, the times it was done and the chances. */
export type StyleCounts = number[];

export const noStyleCounts = (): StyleCounts => zeros(2 * STYLE_STATS.length);

/** A finished hand, whether our bots played it or people did. */
export interface FinishedHand {
  readonly actions: readonly PlayedAction[];
  readonly boardSize: number;
  readonly winnings: readonly number[];
}

const [VPIP, PFR, THREE_BET, CBET, FOLD_TO_CBET, AGGRESSION, TO_SHOWDOWN, WON_SHOWDOWN] =
  STYLE_STATS.keys();

function count(counts: StyleCounts | undefined, stat: number, done: boolean): void {
  if (counts === undefined) return;
  counts[2 * stat] += Number(done);
  counts[2 * stat + 1]++;
}

/** Adds what each position did to its counts. A position without counts is passed over. */
export function countStyle(
  { actions, boardSize, winnings }: FinishedHand,
  countsAt: readonly (StyleCounts | undefined)[],
): void {
  // Sets of positions, as bits.
  let actedPreflop = 0;
  let paidPreflop = 0;
  let raisedPreflop = 0;
  let foldedPreflop = 0;
  let folded = 0;
  let remaining = winnings.length;
  let preflopRaises = 0;
  let preflopRaiser = -1;
  let flopRaises = 0;
  let facingContinuationBet = false;

  for (let index = 0; index < actions.length; index++) {
    const action = actions[index];
    const { position, street, kind } = action;
    const counts = countsAt[position];
    const seat = 1 << position;
    const aggressive = isAggressive(action);
    if (kind === 'fold') {
      folded |= seat;
      remaining--;
    }
    if (street === 'preflop') {
      actedPreflop |= seat;
      foldedPreflop = folded;
      if (action.paid > 0) paidPreflop |= seat;
      if (preflopRaises === 1) count(counts, THREE_BET, aggressive);
      if (aggressive) {
        raisedPreflop |= seat;
        preflopRaises++;
        preflopRaiser = position;
      }
      continue;
    }
    if (kind !== 'check') count(counts, AGGRESSION, aggressive);
    if (street !== 'flop') continue;
    const mayContinue = flopRaises === 0 && position === preflopRaiser;
    if (mayContinue) count(counts, CBET, aggressive);
    if (facingContinuationBet) count(counts, FOLD_TO_CBET, kind === 'fold');
    if (aggressive) {
      facingContinuationBet = mayContinue;
      flopRaises++;
    }
  }

  for (let position = 0; position < winnings.length; position++) {
    const seat = 1 << position;
    const counts = countsAt[position];
    if (actedPreflop & seat) {
      count(counts, VPIP, (paidPreflop & seat) !== 0);
      count(counts, PFR, (raisedPreflop & seat) !== 0);
    }
    if (boardSize === 0 || foldedPreflop & seat) continue;
    const showedDown = remaining > 1 && (folded & seat) === 0;
    count(counts, TO_SHOWDOWN, showedDown);
    if (showedDown) count(counts, WON_SHOWDOWN, winnings[position] > 0);
  }
}
