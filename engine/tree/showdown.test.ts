import { expect, test } from 'vitest';
import { formatCards, parseCards, parseHolding } from '../cards/card.ts';
import { evaluate } from '../cards/evaluator.ts';
import { RandomStream } from '../math/random.ts';
import { COMBO_COUNT, comboOf, HOLDINGS } from '../ranges/combos.ts';
import { parseRange } from '../ranges/notation.ts';
import { Reach } from './reach.ts';
import { Showdown } from './showdown.ts';

/** A tie is not halfway between the others, as with rake or an odd chip. */
const PAYOFFS = { loss: -10, tie: -0.5, win: 7 };

/** Every holding against every other. Also gives the chance that each meets, as a scale. */
function pairByPair(board, own, other) {
  const cardsOf = (combo) => [...HOLDINGS[combo], ...board];
  const values = Array.from(other.combos, (combo) => evaluate(cardsOf(combo)));
  return Array.from(own.combos, (combo, place) => {
    const value = evaluate(cardsOf(combo));
    let [won, met] = [0, 0];
    other.combos.forEach((rival, at) => {
      if (HOLDINGS[rival].some((card) => HOLDINGS[combo].includes(card))) return;
      const chance = own.chances[place] * other.chances[at];
      const outcome = value > values[at] ? 'win' : value < values[at] ? 'loss' : 'tie';
      won += chance * PAYOFFS[outcome];
      met += chance;
    });
    return { combo, won, met };
  });
}

function swept(showdown, own, other) {
  const winnings = new Float64Array(COMBO_COUNT);
  showdown.addWinnings(own, other, PAYOFFS, winnings);
  return winnings;
}

function expectSame(showdown, board, own, other) {
  const winnings = swept(showdown, own, other);
  const wrong = pairByPair(board, own, other).filter(
    ({ combo, won, met }) => !(Math.abs(winnings[combo] - won) <= 1e-10 * met),
  );
  expect(wrong.map(({ combo }) => formatCards(HOLDINGS[combo]))).toEqual([]);
}

test.each(['Kh7d2c9s4d', 'Ah9h5h5c2h', 'AsKsQsJsTs', '8c8d8h8sAd'])(
  'the sweep equals a count of every pair on %s',
  (cards) => {
    const board = parseCards(cards);
    const showdown = new Showdown(board);
    const random = new RandomStream(1);
    const some = (share) =>
      Reach.certain()
        .without(board)
        .scaledBy(() => (random.nextFraction() < share ? random.nextFraction() : 0));
    for (const share of [1, 0.1, 0.003]) expectSame(showdown, board, some(0.3), some(share));
  },
);

test('a holding that blocks all of a reach, or all but a trace, is not left with rounding error', () => {
  const board = parseCards('Kh7d2c9s4d');
  const showdown = new Showdown(board);
  const own = Reach.certain().without(board);
  const { weights } = parseRange('AsAh:0.1, AsAd:0.7, AsAc:0.3, AsQh:0.11');
  const narrow = own.scaledBy((combo) => weights[combo]);
  expect(swept(showdown, own, narrow)[comboOf(...parseHolding('As3c'))]).toBe(0);
  expectSame(showdown, board, own, narrow);
  expectSame(
    showdown,
    board,
    own,
    own.scaledBy((combo) => weights[combo] || 1e-18),
  );
});
