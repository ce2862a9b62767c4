import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import { Hand } from '../../table/hand.ts';
import type { PlayedHand } from '../play-hand.ts';
import { expectedWinnings } from './expected-winnings.ts';

/** A hand's winnings by position, with their luck taken out. */
export function correctedWinnings(
  played: PlayedHand,
  bots: readonly StrategyBot[],
): readonly number[] {
  const { table, choices, deal } = played;
  const firstMixed = choices.findIndex(({ probability }) => probability < 1);
  if (firstMixed < 0 && table.board.length === 0) return played.winnings;
  // Nothing is left to chance before the first mixed decision or the flop.
  const hand = new Hand(table.setup);
  while (hand.phase === 'betting' && hand.actions.length !== firstMixed) {
    hand.act(choices[hand.actions.length].action);
  }
  return expectedWinnings(hand, deal, bots, choices);
}
