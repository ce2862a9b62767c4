import { describe, expect, test } from 'vitest';
import { parseCards, parseHolding } from '../cards/card.ts';
import { drawsOf } from '../cards/draws.ts';
import { handPotential } from './potential.ts';
import { narrowed, shareRisen, strongHandsAndDraws, weakShare } from './board-ranges.ts';
import { rankingOn } from './board-ranking.ts';
import { HandRange } from '../ranges/hand-range.ts';
import { parseRange } from '../ranges/notation.ts';

const FLOP = parseCards('Jh7h2c');
const weightsOf = (range: HandRange, holdings: string) =>
  holdings.split(' ').map((holding) => range.weightOf(parseHolding(holding)));

describe('strong hands', () => {
  const strongHands = (board, share) => strongHandsAndDraws(board, share, 0);

  test('the best nine of 1,176 are the sets', () => {
    const sets = parseRange('JJ, 77, 22').removeCards(FLOP);
    expect(strongHands(FLOP, 9 / 1176).combos()).toEqual(sets.combos());
  });

  test('they weigh the share asked for, of what the board leaves', () => {
    expect(strongHands(FLOP, 0.35).total()).toBeCloseTo(0.35 * 1176, 9);
  });

  test('equal hands on the edge share what is left', () => {
    const range = strongHands(parseCards('AhKhQhJhTh'), 0.25);
    expect(weightsOf(range, '2c3d AsAd')).toEqual([0.25, 0.25]);
  });

  test('a weighted range keeps the top of its own weight', () => {
    const range = narrowed(parseRange('AA:0.5, 33, 54s'), FLOP, {
      share: 6 / 13,
      strong: 1,
      draw: 0,
      weak: 0,
    });
    expect(weightsOf(range, 'AsAd 3s3d 5s4s')).toEqual([0.5, 0.5, 0]);
  });
});

test('narrowing gives strong hands, other draws and the rest each their factor', () => {
  const factors = { share: 0.25, strong: 0.9, draw: 0.5, weak: 0.1 };
  const range = narrowed(parseRange('AsAd, 4h3h, 4c3d, 5c3d'), FLOP, factors);
  expect(weightsOf(range, 'AsAd 4h3h 4c3d')).toEqual([0.9, 0.5, 0.1]);
});

test('the weak share of a range is its weight outside the strong hands and draws', () => {
  expect(weakShare(parseRange('AsAd, 4h3h, 4c3d:0.5'), FLOP, 0.2, 0.75)).toBeCloseTo(
    0.75 / 2.5,
    12,
  );
});

test('the best hands that a card makes are all risen, unless they were the best before', () => {
  expect(shareRisen(parseCards('AhKhQh2c'), 1 / 1128)).toBe(0);
  expect(shareRisen(parseCards('Jh7h2c2d'), 1 / 1128)).toBe(1);
});

test.each([
  ['AhKh', 'QhJhTh', true],
  ['Ah3c', 'Kh9h4h2h', true],
  ['JsJd', 'Jh7h2c', true],
  ['7s7d', 'Jh7h2c', false],
  ['Js7d', 'JhJc7h', true],
  ['4c3d', 'AhKdQcJsTs', true],
])('%s on %s is unbeaten: %s', (holding, cards, isUnbeaten) => {
  expect(rankingOn(parseCards(cards)).isUnbeaten(parseHolding(holding))).toBe(isUnbeaten);
});

describe('strong draws', () => {
  const drawsOn = (board) => strongHandsAndDraws(board, 0, 1);

  test('are flush draws, eight-out straight draws and two overcards', () => {
    const range = drawsOn(parseCards('Th7h2c'));
    expect(weightsOf(range, '4h3h 9c8d KcQd 9c6d Ac3d')).toEqual([1, 1, 1, 0, 0]);
  });

  test.each(['Th7h2c', '9h8h2h', 'Jh7h6c5c', 'Qh9h8h2h', 'Th7h2c3d9s'])(
    'agree with reading each holding on %s',
    (text) => {
      const board = parseCards(text);
      const slow = HandRange.uniform()
        .removeCards(board)
        .scaleBy((holding) => {
          const draws = drawsOf(holding, board);
          return Number(draws.flushDraw || draws.straightRanks > 1 || draws.overcards === 2);
        });
      expect(drawsOn(board).combos()).toEqual(slow.combos());
    },
  );

  test('join strong hands at their own weight, and a hand that is both counts once', () => {
    const range = strongHandsAndDraws(FLOP, 0.2, 0.5);
    expect(weightsOf(range, 'AhAd AhKh Ah2h JcTd 4c3d')).toEqual([1, 0.5, 0.5, 1, 0]);
  });

  test('changing the answer does not change the next', () => {
    drawsOn(FLOP).weights.fill(0);
    expect(drawsOn(FLOP).isEmpty()).toBe(false);
  });
});

test.each([
  ['AdQc', '3h4cJh'],
  ['9h8h', 'Jh7h2c2h'],
  ['4c3d', 'AhKdQcJsTs'],
])('the strength of %s on %s is that of the equity kernel', (holding, cards) => {
  const [hole, board] = [parseHolding(holding), parseCards(cards)];
  expect(rankingOn(board).strengthOf(hole)).toBeCloseTo(handPotential({ hole, board }).hs, 12);
});
