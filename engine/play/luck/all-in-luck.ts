import { icmEquities } from '../../table/icm.ts';
import type { Street } from '../../table/action.ts';
import { settle } from '../../table/pots.ts';
import type { Deal } from '../deal.ts';
import type { PlayedHand } from '../play-hand.ts';

/** Their mean has a sixteenth of the variance of the real board's result. */
const OTHER_BOARDS = 16;

const CARDS_KNOWN_ON: Readonly<Record<Street, number>> = { preflop: 0, flop: 3, turn: 4, river: 5 };

/**
 * By position, the ICM equity that the board brought after a tournament hand's betting was over,
 * beyond what other boards would have. It is empty if no card was left to decide anything.
 *
 * The real board and the others are drawn alike, so this averages zero however wrong ICM is about
 * the players. Taking it from the prizes narrows an estimate and cannot bias it.
 */
export function allInLuck({ table, deal }: PlayedHand): number[] {
  const known = CARDS_KNOWN_ON[table.actions.at(-1)?.street ?? 'preflop'];
  const payouts = table.setup.tournament?.payouts;
  if (!payouts || table.activePlayers < 2 || known === CARDS_KNOWN_ON.river) return [];

  // Boards are many, but the stacks that they can leave are few.
  const equitiesByStacks = new Map<string, number[]>();
  const equitiesAfter = ({ handValue }: Deal): number[] => {
    const { finishingStacks } = settle(table, handValue);
    const key = finishingStacks.join();
    const equities = equitiesByStacks.get(key) ?? icmEquities(finishingStacks, payouts);
    equitiesByStacks.set(key, equities);
    return equities;
  };
  const real = equitiesAfter(deal);
  const luck = real.map(() => 0);
  for (let nth = 1; nth <= OTHER_BOARDS; nth++) {
    equitiesAfter(deal.withOtherCards(known, nth)).forEach((equity, position) => {
      luck[position] += (real[position] - equity) / OTHER_BOARDS;
    });
  }
  return luck;
}
