import { expect, it } from 'vitest';
import { parseCards, parseHolding, unseenCards } from '../cards/card.ts';
import { evaluate } from '../cards/evaluator.ts';
import { potShares } from './pot-shares.ts';

const HOLES = ['AhKh', 'AdKc', 'Qs9s', '7h7c'].map((text) => parseHolding(text));

function* boardsAfter(board, deck) {
  if (board.length === 5) return yield board;
  for (const [at, card] of deck.entries()) yield* boardsAfter([...board, card], deck.slice(at + 1));
}

it.each([[[0, 1]], [[2, 0]], [[1, 3]], [[0, 1, 2]], [[0, 1, 2, 3]]])(
  'shares the pot among %j as showing down every board does',
  (contenders) => {
    for (const known of ['QhJh2s', 'QhJh2s7s', 'QhJd2sTs3c'].map((text) => parseCards(text))) {
      const boards = [...boardsAfter(known, unseenCards(known.concat(...HOLES)))];
      const shares = contenders.map(() => 0);
      for (const board of boards) {
        const values = contenders.map((seat) => evaluate([...HOLES[seat], ...board]));
        const winners = [...values.keys()].filter((at) => values[at] === Math.max(...values));
        for (const at of winners) shares[at] += 1 / winners.length / boards.length;
      }
      const expected = shares.map((share) => expect.closeTo(share, 12));
      expect(potShares(HOLES, contenders, known)).toEqual(expected);
    }
  },
);
