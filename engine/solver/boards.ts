import { type Card, DECK_SIZE, unseenCards } from '../cards/card.ts';
import { type Renaming, symmetriesOf } from '../equity/runouts.ts';
import { InputError } from '../problems/diagnostic.ts';
import { Reach, weightsMet } from '../tree/reach.ts';
import { both, type Both, type SolverSpot } from './spot.ts';

const FULL_BOARD = 5;
const RANGE_NAMES = ['out of position', 'in position'];

export const NO_RENAMING: Renaming = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** A board that is solved. Those that differ from it only by suits that play alike are not. */
export interface Board {
  readonly cards: readonly Card[];
  /** What turns it into each of the boards that it stands for, itself first. */
  readonly copies: readonly Renaming[];
  /** The renamings that change neither it, card by card after the first street, nor a range. */
  readonly symmetries: readonly Renaming[];
  /** With one more card. */
  readonly next: readonly Board[];
}

/** Without the cards of the board, and with 1 as the largest weight. Throws if they cannot meet. */
export function startingReaches({ line, ranges }: SolverSpot): Both<Reach> {
  const reaches = both((player) => {
    const live = Reach.certain().without(line.board);
    const weighted = live.scaledBy((combo) => ranges[player][combo]);
    if (weighted.isEmpty) {
      throw new InputError(`the board leaves no hand in the range ${RANGE_NAMES[player]}`);
    }
    const heaviest = Math.max(...weighted.chances);
    return weighted.scaledBy(() => 1 / heaviest);
  });
  if (!weightsMet(reaches[0].combos, reaches[1]).some((weight) => weight > 0)) {
    throw new InputError('the two ranges cannot be dealt together: every pair shares a card');
  }
  return reaches;
}

export function boardsFrom(cards: readonly Card[], reaches: Both<Reach>): Board {
  const ranges = reaches.map((reach) => reach.toRange());
  return boardOf(cards, [NO_RENAMING], symmetriesOf(ranges, [cards]));
}

function boardOf(
  cards: readonly Card[],
  copies: readonly Renaming[],
  symmetries: readonly Renaming[],
): Board {
  const deck = cards.length < FULL_BOARD ? unseenCards(cards) : [];
  const next = deck
    .filter((card) => symmetries.every((renaming) => renaming[card] >= card))
    .map((card) => {
      const byImage = new Map(symmetries.map((renaming) => [renaming[card], renaming]));
      byImage.delete(card);
      const kept = symmetries.filter((renaming) => renaming[card] === card);
      return boardOf([...cards, card], [NO_RENAMING, ...byImage.values()], kept);
    });
  return { cards, copies, symmetries, next };
}
