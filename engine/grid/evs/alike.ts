import { type Card, rankOf, suitOf } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { CLASS_COMBOS, type Combo, HOLDINGS } from '../../ranges/combos.ts';
import { Reach, weightsMet } from '../../tree/reach.ts';
import type { Opponent } from '../line.ts';

const FLUSH_SIZE = 5;
const FULL_BOARD = 5;
/** Combos are alike only if each blocks as much of every opponent's reach, to within this share. */
const BLOCKING_TOLERANCE = 0.02;

/**
 * The live combos, which are those with a mix, in families, which share their samples and one value. The members
 * of a family differ only in suits that play alike, and the bot does the same with them here.
 */
export function familiesAt(
  board: readonly Card[],
  opponents: readonly Opponent[],
  mixes: readonly (readonly number[] | undefined)[],
): Combo[][] {
  const { combos: all } = Reach.certain();
  const sharesMet = opponents.map(({ reach }) => {
    const total = sum(reach.chances);
    return weightsMet(all, reach).map((weight) => weight / total);
  });
  const areAlike = (one: Combo, other: Combo): boolean =>
    suitsOf(one, board) === suitsOf(other, board) &&
    String(mixes[one]) === String(mixes[other]) &&
    sharesMet.every((met) => Math.abs(met[one] - met[other]) <= BLOCKING_TOLERANCE * met[one]);
  return CLASS_COMBOS.flatMap((combos) => {
    const families: Combo[][] = [];
    for (const combo of combos.filter((one) => mixes[one])) {
      const family = families.find(([first]) => areAlike(first, combo));
      if (family) family.push(combo);
      else families.push([combo]);
    }
    return families;
  });
}

/** For each card that can be part of a flush or block one, its rank and the board's cards of its suit. */
function suitsOf(combo: Combo, board: readonly Card[]): string {
  const hole = HOLDINGS[combo];
  const described = hole.map((card) => {
    const isSuit = (other: Card): boolean => suitOf(other) === suitOf(card);
    const shared = board.filter(isSuit);
    const mostShared = shared.length + FULL_BOARD - board.length;
    const blocksDraws = shared.length >= 2 && mostShared + 2 >= FLUSH_SIZE;
    const matters = blocksDraws || mostShared + hole.filter(isSuit).length >= FLUSH_SIZE;
    return matters ? [rankOf(card), ...shared].join() : '';
  });
  return described.sort().join('|');
}
