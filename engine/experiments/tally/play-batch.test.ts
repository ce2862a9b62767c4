import { describe, expect, it } from 'vitest';
import {
  courseOf,
  gameOf,
  resultsOf,
  simulationOf,
  toySweep,
} from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { sum } from '../../math/sum.ts';
import { always } from '../../strategy/policy.ts';
import { CALL } from '../../table/action.ts';
import { SPLITS } from './causes.ts';
import { detailsOf } from '../results/details.ts';
import { explainHand } from '../trials/explain-hand.ts';
import { Match } from '../trials/match.ts';
import { planOf } from '../plan/plan.ts';
import { playBatch } from './play-batch.ts';
import { Seating } from '../plan/seating.ts';
import { Totals } from './totals.ts';

const mixed = toyBot({ bluff: 0.3 }, 'Mixed');
const tight = toyBot({ call_above: 0.7 }, 'Tight');

describe('a simulation', () => {
  it.each([2, 3, 6, 10])('scores a bot against itself at exactly 0, with %i seats', (seats) => {
    const { players } = resultsOf(simulationOf(Array(seats).fill(mixed), { hands: 300, ante: 7 }));
    for (const { bbPer100, ci95, raw } of players) {
      expect([bbPer100, ...ci95, raw.bbPer100]).toEqual([0, 0, 0, 0]);
      expect(raw.stdErr).toBeGreaterThan(0);
    }
  });

  it('rounds the hands up to whole deals, and not at all without duplicate play', () => {
    const bots = [mixed, tight, tight];
    expect(resultsOf(simulationOf(bots, { hands: 100 }))).toMatchObject({ hands: 102, deals: 34 });
    const plain = resultsOf(simulationOf(bots, { hands: 100, duplicate: false }));
    expect(plain).toMatchObject({ hands: 100, deals: 100 });
  });

  it('takes only the rake out of the game', () => {
    const game = { rakePercent: 5, rakeCap: 300, stacks: [900, 4000, 10_000] };
    const experiment = simulationOf([mixed, tight, tight], game);
    const match = new Match(experiment, toyRegistry());
    const rake = sum(
      Array.from({ length: 1200 }, (_, index) => match.play(index).hands[0].played.rake),
    );
    const won = sum(resultsOf(experiment).players.map(({ raw }) => raw.bbPer100));
    expect(rake).toBeGreaterThan(0);
    expect(won).toBeCloseTo(-rake / 1200, 9);
  });

  it('has the standard error that its deals give', () => {
    const experiment = simulationOf([mixed, tight], { hands: 400, luckCorrection: false });
    const match = new Match(experiment, toyRegistry());
    const wonIn = (index: number) => {
      const { seated, winnings } = match.play(index);
      return winnings[seated.findIndex(({ name }) => name === 'Mixed')];
    };
    const deals = Array.from({ length: 200 }, (_, at) => (wonIn(2 * at) + wonIn(2 * at + 1)) / 2);
    const mean = sum(deals) / 200;
    const stdErr = Math.sqrt(sum(deals.map((won) => (won - mean) ** 2)) / 199 / 200);
    const [player] = resultsOf(experiment).players;
    expect(player.bbPer100).toBeCloseTo(mean, 9);
    expect(player.stdErr).toBeCloseTo(stdErr, 9);
    expect((player.ci95[1] - mean) / stdErr).toBeCloseTo(1.97196, 4);
  });

  it('gives one signature however the deals are batched, and another for another seed', () => {
    const digestOf = (seed: number, sizes: number[]) => {
      const match = new Match(simulationOf([mixed, tight], { seed }), toyRegistry());
      const totals = new Totals();
      const ranges = sizes.map((deals, at) => ({ firstDeal: sum(sizes.slice(0, at)), deals }));
      for (const range of ranges.reverse()) Array.from(totals.add(playBatch(match, range)));
      expect(totals.deals).toBe(60);
      return totals.digest;
    };
    expect(digestOf(1, [7, 40, 13])).toEqual(digestOf(1, [60]));
    expect(digestOf(2, [60])).not.toEqual(digestOf(1, [60]));
  });

  it('lists the biggest wins of the whole run', () => {
    const experiment = simulationOf([mixed, tight]);
    const main = courseOf(experiment).matchAt();
    const match = new Match(experiment, toyRegistry());
    const wins = Array.from({ length: 1200 }, (_, index) => {
      const { seated, winnings } = match.play(index);
      const position = seated.findIndex(({ name }) => name === 'Mixed');
      return { hand: index + 1, position, bigBlinds: winnings[position] / 100 };
    }).sort((one, other) => other.bigBlinds - one.bigBlinds);
    const { biggestWins } = detailsOf(main.plan, main.plan.players[0], main.totals);
    expect(biggestWins).toEqual(wins.slice(0, 10));
  });

  it('names the bot and the hand when a strategy throws', () => {
    const registry = toyRegistry();
    const policy = ({ table }) =>
      table.street === 'turn' ? table.nothing() : always(CALL, 'call');
    const create = () => ({ isApplicable: () => true, policy });
    registry.register({ type: 'faulty', summary: '', parameters: {}, create });
    const faulty = {
      ...mixed,
      name: 'Faulty',
      strategies: [{ ...mixed.strategies[0], type: 'faulty', params: {} }],
    };
    expect(() => resultsOf(simulationOf([faulty, faulty]), registry)).toThrow(
      /^hand 1 \(deal 1, seed 42\): bot "Faulty" failed on the turn: /,
    );
  });
});

describe('a sweep against a baseline', () => {
  const sweep = toySweep('call_above', [0.2, 0.4, 0.6]);
  const course = courseOf(sweep);
  const { points, players } = resultsOf(sweep);

  it("has a delta of 0 and no changed hands at the bot's own value", () => {
    expect(points[1]).toMatchObject({ delta: 0, deltaCi95: [0, 0], changedHands: 0 });
    expect(points[1]).toMatchObject({ verdict: 'identical', bbPer100: players[0].bbPer100 });
    expect(points[0].changedHands).toBeGreaterThan(50);
  });

  it('gives each point the raw results of a simulation of its own', () => {
    const rival = toyBot({ call_above: 0.3, bluff: 0.2 });
    for (const point of points) {
      const tuned = toyBot({ bluff: 0.1, call_above: Number(point.values['toy.call_above']) });
      const [alone] = resultsOf(simulationOf([tuned, rival, rival])).players;
      expect(point.raw).toEqual(alone.raw);
      expect(point.stats).toEqual(alone.stats);
      expect(point.rules).toEqual(alone.rules);
      expect(point.rawDelta.delta).toBeCloseTo(alone.raw.bbPer100 - players[0].raw.bbPer100, 9);
      expect(point.delta).toBeCloseTo(point.bbPer100 - players[0].bbPer100, 9);
    }
  });

  it('counts a hand as changed when only the odds of an action moved', () => {
    const [point] = resultsOf(toySweep('bluff', [0.1 + 1e-9])).points;
    expect(point.changedHands).toBeGreaterThan(100);
    expect(point.rawDelta.delta).toBe(0);
  });

  it('splits a delta into rows that add up to it', () => {
    const { plan, totals } = course.matchAt();
    const { diff } = detailsOf(plan, plan.points[0], totals);
    for (const split of SPLITS) {
      expect(sum(diff[split].map(({ delta }) => delta))).toBeCloseTo(points[0].delta, 9);
      expect(sum(diff[split].map(({ changedHands }) => changedHands))).toBe(points[0].changedHands);
    }
    expect(diff.rule.map(({ cause }) => cause).sort()).toEqual(['bluff → call', 'fold → call']);
  });

  it("replays a row's hands up to the decision that it names", () => {
    const { plan, totals } = course.matchAt();
    const { rule } = detailsOf(plan, plan.points[0], totals).diff;
    const match = new Match(sweep, toyRegistry());
    for (const { hand } of rule.find(({ cause }) => cause === 'fold → call')?.examples ?? [{}]) {
      const { decisions, parting } = explainHand(match, { hand }, 'point.0');
      const at = parting?.actionIndex ?? NaN;
      expect(decisions[at].choice.rule).toBe('call');
      expect(explainHand(match, { hand }).decisions[at].choice.rule).toBe('fold');
    }
  });

  it('compares whole bots as it does values', () => {
    const challenger = { name: 'Loose', bot: toyBot({ bluff: 0.1, call_above: 0.2 }) };
    const results = resultsOf({ ...sweep, parameters: [], challengers: [challenger] });
    expect(results.points).toMatchObject([{ values: { bot: 'Loose' }, delta: points[0].delta }]);
  });
});

describe('a round robin', () => {
  const robin = (values: number[], seats: number, game = {}) =>
    toySweep('call_above', values, { mode: 'round_robin', lineup: [], game: gameOf(seats, game) });

  it.each([
    [2, 5],
    [3, 3],
    [7, 3],
  ])(
    'with %i values on %i seats is zero-sum, and measures from the nearest value',
    (count, seats) => {
      const values = [0.39, 0.1, 0.2, 0.5, 0.6, 0.7, 0.8].slice(0, count).reverse();
      const { points, hands } = resultsOf(robin(values, seats, { hands: 300 }));
      expect(hands).toBe(300);
      expect(sum(points.map(({ raw }) => raw.bbPer100))).toBeCloseTo(0, 9);
      const reference = points[count - 1];
      expect(reference).toMatchObject({ isReference: true, delta: 0, changedHands: 0 });
      expect(points[0].delta).toBeCloseTo(points[0].bbPer100 - reference.bbPer100, 9);
      expect(points[0].changedHands).toBeGreaterThan(0);
    },
  );

  it('seats each of many values equally in each position, and against each other', () => {
    const plan = planOf(robin([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7], 3, { shuffleSeats: false }));
    const seating = new Seating(plan);
    const counts = new Map<string, number>();
    const count = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1);
    for (let hand = 0; hand < 7 * 6000; hand++) {
      const keys = seating.at(hand).map(({ key }) => key);
      keys.forEach((key, position) => count(`${key} at ${position}`));
      for (const key of keys) for (const other of keys) if (key < other) count(`${key} v ${other}`);
    }
    const countsOf = (kind: string) =>
      [...counts].filter(([k]) => k.includes(kind)).map(([, n]) => n);
    expect(countsOf(' at ')).toEqual(Array(21).fill(6000));
    expect(countsOf(' v ')).toHaveLength(21);
    for (const meetings of countsOf(' v '))
      expect(Math.abs(meetings / 6000 - 1)).toBeLessThan(0.04);
  });
});
