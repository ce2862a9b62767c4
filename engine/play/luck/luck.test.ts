import { describe, expect, it } from 'vitest';
import { gameOf, simulationOf, toySweep } from '../../../test-support/experiments.ts';
import { playLine } from '../../../test-support/spots.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { parseCards, parseHolding } from '../../cards/card.ts';
import { estimateMean } from '../../math/estimate.ts';
import { noMoments, observe } from '../../math/moments.ts';
import { sum } from '../../math/sum.ts';
import { DealNode } from '../deal-node.ts';
import { dealCards } from '../deal.ts';
import { Match } from '../../experiments/trials/match.ts';
import { expectedWinnings } from './expected-winnings.ts';
import { LUCK_METHODS } from './luck-method.ts';
import { ShowdownOdds } from './showdown-odds.ts';

function meanOf(values: number[]) {
  const moments = noMoments();
  for (const value of values) observe(moments, value);
  return estimateMean(moments);
}

describe('showdown odds', () => {
  it('count the outs', () => {
    const holes = ['AhKh', 'QsQd', '3h3c'].map(parseHolding);
    const odds = new ShowdownOdds(holes, parseCards('2h7hJc9s'));
    // Eight hearts are left, as the folded hand holds one; with three aces and three kings.
    expect(odds.shares([0, 1])).toEqual([14 / 42, 28 / 42]);
  });

  it('average, over the next card, to what they were', () => {
    const { holes, board } = dealCards(3, 0, 4);
    const flop = board.slice(0, 3);
    const seen = [...flop, ...holes.flat()];
    const turns = Array.from({ length: 52 }, (_, card) => card).filter((c) => !seen.includes(c));
    const after = turns.map(
      (turn) => new ShowdownOdds(holes, [...flop, turn]).shares([0, 2, 3])[0],
    );
    expect(meanOf(after).mean).toBeCloseTo(new ShowdownOdds(holes, flop).shares([0, 2, 3])[0], 12);
  });
});

it('credits each side pot of an all-in by equity', () => {
  for (let index = 0; index < 20; index++) {
    const deal = dealCards(5, index, 3);
    const hand = playLine('c c c', { stacks: [600, 1800, 1800] });
    hand.deal(deal.cardsDue(hand));
    for (const to of [500, 1700]) hand.act({ kind: 'raise', to });
    hand.act({ kind: 'call' });
    const [main, side] = [deal.oddsAt(3).shares([0, 1, 2]), deal.oddsAt(3).shares([1, 2])];
    const winnings = expectedWinnings(
      new DealNode(hand, deal.memos),
      deal,
      Array(3).fill(undefined),
      LUCK_METHODS.quick,
    );
    expect(winnings[0]).toBeCloseTo(1800 * main[0] - 600, 1);
    expect(winnings[1]).toBeCloseTo(1800 * main[1] + 2400 * side[0] - 1800, 1);
  }
});

describe.each([
  ['deterministic bots', 0, {}],
  ['mixed bots', 0.3, {}],
  ['uneven stacks and rake', 0.3, { stacks: [700, 3000, 20_000], rakePercent: 10, rakeCap: 400 }],
])('with %s', (_name, bluff, changes) => {
  const bots = [0.2, 0.4, 0.6].map((call_above) => toyBot({ call_above, bluff }));
  const match = new Match(simulationOf(bots, { ...changes, duplicate: false }), toyRegistry());
  const hands = Array.from({ length: 12_000 }, (_, index) => {
    const { winnings, credited, seated } = match.play(index);
    const luck = winnings.map((won, position) => won - credited[position]);
    return {
      luck,
      credited,
      position: seated.indexOf(match.plan.players[0]),
      raw: winnings,
    };
  });

  it('the correction averages zero, for a bot and for each position', () => {
    const series = [
      hands.map(({ luck, position }) => luck[position]),
      ...[0, 1, 2].map((position) => hands.map(({ luck }) => luck[position])),
    ];
    for (const { mean, stdErr } of series.map(meanOf)) {
      expect(Math.abs(mean)).toBeLessThan(3.3 * stdErr);
    }
  });

  it('the corrected result varies much less', () => {
    const errorOf = (kind: 'raw' | 'credited') =>
      meanOf(hands.map((hand) => hand[kind][hand.position])).stdErr;
    expect(errorOf('credited')).toBeLessThan(0.75 * errorOf('raw'));
  });

  it('only the rake keeps the corrected results of a hand from summing to zero', () => {
    const totals = hands.map(({ credited }) => sum(credited));
    expect(Math.max(...totals)).toBe(0);
    expect(Math.min(...totals)).toBe('rakeCap' in changes ? -changes.rakeCap : 0);
  });
});

it('leaves the mean of a delta where it was', () => {
  const match = new Match(
    toySweep('bluff', [0.5], { game: gameOf(3, { duplicate: false, stacks: [1200, 1200, 1200] }) }),
    toyRegistry(),
  );
  const { reference, points } = match.plan;
  const corrections = Array.from({ length: 8000 }, (_, index) => {
    const hand = match.play(index);
    const variant = hand.variants.get(points[0]) ?? hand;
    const seat = hand.seated.findIndex((subject) => subject === reference);
    const raw = variant.winnings[seat] - hand.winnings[seat];
    return raw - (variant.credited[seat] - hand.credited[seat]);
  });
  const { mean, stdErr } = meanOf(corrections);
  expect(Math.abs(mean)).toBeLessThan(3.3 * stdErr);
  expect(stdErr).toBeGreaterThan(0);
});
