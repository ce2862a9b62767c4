import { describe, expect, it } from 'vitest';
import { gameOf, resultsOf, simulationOf, toySweep } from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { Match } from '../../experiments/trials/match.ts';
import { estimateMean } from '../../math/estimate.ts';
import { noMoments, observe } from '../../math/moments.ts';
import { sum } from '../../math/sum.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import { HoldingMemo, StrategyContext } from '../../strategy/context.ts';
import { ServedPolicies } from '../../strategy/served-policies.ts';
import { handAfter } from '../../table/hand-record.ts';
import { dealCards } from '../deal.ts';

const BOTS = [0.2, 0.35, 0.5, 0.65].map((call_above) => toyBot({ call_above, bluff: 0.3 }));
const THOROUGH = { luckMethod: 'thorough', stacks: [900, 1500, 1500, 600] } as const;

function expectMeanOfZero(values: number[]) {
  const moments = noMoments();
  for (const value of values) observe(moments, value);
  const { mean, stdErr } = estimateMean(moments);
  expect(stdErr).toBeGreaterThan(0);
  expect(Math.abs(mean)).toBeLessThan(3.5 * stdErr);
}

it('a card that is moved on is each of the unseen cards once, as the real one is', () => {
  const deal = dealCards(3, 0, 4);
  const flop = deal.board.slice(0, 3);
  const unseen = [...Array(52).keys()].filter(
    (card) => ![...flop, ...deal.holes.flat()].includes(card),
  );
  const moved = unseen.map((turn, at) => {
    const board = [...flop, turn, unseen.at(at - 1)];
    return deal.withHolding(0, deal.memos[0], board).withCardMovedOn(3, 3).board;
  });
  expect(moved.map((board) => board[3]).sort()).toEqual(unseen.toSorted());
  for (const board of moved) expect(new Set([...board, ...deal.holes.flat()]).size).toBe(13);
});

describe.each([
  ['shuffled duplicate deals', {}],
  ['a fixed order', { shuffleSeats: false }],
  ['single deals', { duplicate: false }],
])('the thorough method in %s', (_name, changes) => {
  const matchOf = () => new Match(simulationOf(BOTS, { ...THOROUGH, ...changes }), toyRegistry());
  const match = matchOf();
  const turns = Array.from({ length: 700 }, (_, turn) =>
    [0, 1, 2, 3].map((rotation) => {
      const { winnings, credited, seated } = match.play(4 * turn + rotation);
      return { winnings, credited, seated };
    }),
  );

  it('averages zero for each bot in each position', () => {
    for (const player of match.plan.players) {
      for (const position of [0, 1, 2, 3]) {
        const hands = turns.map((turn) => turn.find(({ seated }) => seated[position] === player));
        expectMeanOfZero(hands.map((hand) => hand.winnings[position] - hand.credited[position]));
      }
    }
  });

  it('sums to zero over a turn of the table', () => {
    for (const turn of turns) expect(sum(turn.flatMap(({ credited }) => credited))).toBe(0);
  });

  it('credits a hand the same when it is played alone', () => {
    for (const index of [41, 42, 83, 126]) {
      expect(matchOf().play(index).credited).toEqual(turns[index >> 2][index & 3].credited);
    }
  });
});

it('plays the same hands as the quick method, for narrower intervals', () => {
  const [quick, thorough] = [undefined, 'thorough'].map((luckMethod) =>
    resultsOf(simulationOf(BOTS, { ...THOROUGH, luckMethod, hands: 2400 })),
  );
  expect(thorough.signature).toBe(quick.signature);
  thorough.players.forEach(({ stdErr }, at) =>
    expect(stdErr).toBeLessThan(0.9 * quick.players[at].stdErr),
  );
  // Stored runs resume by the method, so these figures must never move.
  expect(thorough.players.map(({ bbPer100 }) => bbPer100)).toEqual([
    -28.927616373697916, -0.2533443196614583, 15.627174479166667, 13.553786214192709,
  ]);
});

it('leaves the mean of a delta where it was', () => {
  const game = gameOf(3, { luckMethod: 'thorough', stacks: [900, 900, 900] });
  const match = new Match(toySweep('bluff', [0.5], { game }), toyRegistry());
  const { reference, points } = match.plan;
  const correctionOf = (index) => {
    const hand = match.play(index);
    const variant = hand.variants.get(points[0]) ?? hand;
    const seat = hand.seated.indexOf(reference);
    return (
      variant.winnings[seat] - hand.winnings[seat] - (variant.credited[seat] - hand.credited[seat])
    );
  };
  expectMeanOfZero(
    Array.from({ length: 600 }, (_, deal) =>
      sum([0, 1, 2].map((at) => correctionOf(3 * deal + at))),
    ),
  );
});

it('credits a served bot as the bot that it copies, whatever was guessed on the way', () => {
  const registry = toyRegistry();
  const original = buildBot(BOTS[0], registry);
  const served = new ServedPolicies((_spec, questions) =>
    questions.map(({ line, combos }) => {
      const table = handAfter(line);
      return combos.map((combo) =>
        original.policy(new StrategyContext(table, new HoldingMemo(HOLDINGS[combo]))),
      );
    }),
  );
  const member = {
    id: 'copy',
    type: 'served',
    weight: 1,
    foldIsNotApplicable: false,
    params: {},
    source: { command: ['unused'] },
  };
  const creditsOf = (bot) => {
    const match = new Match(
      simulationOf([bot, ...BOTS.slice(1)], THOROUGH),
      registry.serving(served),
    );
    return Array.from(match.playAll(0, 200), ({ credited }) => credited);
  };
  expect(creditsOf({ ...BOTS[0], strategies: [member] })).toEqual(creditsOf(BOTS[0]));
});
