import { describe, expect, it } from 'vitest';
import { parseCards } from '../cards/card.ts';
import { RandomStream } from '../math/random.ts';
import { strongHandsAndDraws } from './board-ranges.ts';
import { HOLDINGS } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';
import { parseRange } from '../ranges/notation.ts';
import { dealCards } from '../play/deal.ts';
import { handPotential } from './potential.ts';
import { rangePotentials } from './whole-range.ts';

const FIGURES = ['ppot', 'npot', 'nutpot', 'rpot', 'equity'];

function compare(board, range, combos = HandRange.uniform().removeCards(board).combos()) {
  const potentials = rangePotentials(board, range, Uint16Array.from(combos));
  let largestGap = 0;
  potentials.forEach((potential, at) => {
    if (potential === undefined) return;
    const alone = handPotential({ hole: HOLDINGS[combos[at]], board, range });
    const gaps = FIGURES.map((name) => Math.abs(potential[name] - alone[name]));
    largestGap = Math.max(largestGap, ...gaps);
  });
  return { largestGap, answered: potentials.filter(Boolean).length / combos.length };
}

function unevenRange(seed: number) {
  const random = new RandomStream(seed);
  return HandRange.from(() => random.nextFraction() * random.nextFraction() * random.nextBelow(3));
}

describe.each([
  ['a rainbow flop', 'Kd8c3s'],
  ['a two-tone flop', 'Ts9s4d'],
  ['a flop of one suit', 'Jh9h8h'],
  ['a paired flop', 'QsQh3s'],
  ['three of a kind', '7s7h7d'],
  ['a wheel flop', 'Ac2c5d'],
  ['a turn with two flush draws', 'Ts9s4d5d'],
  ['a turn with three of a suit', 'Ts9s4d7s'],
  ['a turn of one suit', '6h7h8h9h'],
  ['four of a kind', '7s7h7d7c'],
  ['a river with four of a suit', 'Ts9s4d7s2s'],
  ['a plain river', 'Ts9s4d7hKc'],
])('on %s', (_name, cards) => {
  const board = parseCards(cards);

  it.each([
    ['uneven weights', () => unevenRange(1)],
    ['only strong hands', () => strongHandsAndDraws(board, 0.2, 0.5)],
  ])('every holding gets what it gets alone, against %s', (_range, rangeOf) => {
    const { largestGap, answered } = compare(board, rangeOf());
    expect(largestGap).toBeLessThan(1e-9);
    expect(answered).toBeGreaterThan(0.9);
  });
});

it('answers for a few holdings at a time, as boards and ranges change', () => {
  const random = new RandomStream(7);
  for (let index = 0; index < 90; index++) {
    const board = dealCards(7, index >> 1, 2).board.slice(0, 3 + ((index >> 1) % 3));
    const live = HandRange.uniform().removeCards(board).combos();
    const combos = live.filter(() => random.nextFraction() < 0.03);
    const { largestGap, answered } = compare(board, unevenRange(index), combos);
    expect(largestGap).toBeLessThan(1e-9);
    expect(answered).toBeGreaterThan(0.9);
  }
});

it('gives no answer where subtraction would leave mostly rounding error', () => {
  const board = parseCards('Kd8c3s');
  const range = parseRange('AsAh').unite(HandRange.uniform(), 1e-13);
  const asked = (text) =>
    rangePotentials(board, range, Uint16Array.from(parseRange(text).combos()));
  expect(asked('AsQs')).toEqual([undefined]);
  expect(compare(board, range).largestGap).toBeLessThan(1e-7);
  expect(rangePotentials(board, new HandRange(), Uint16Array.of(1325))).toEqual([undefined]);
});
