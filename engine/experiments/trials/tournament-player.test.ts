import { describe, expect, it } from 'vitest';
import {
  courseOf,
  gameOf,
  resultsOf,
  simulationOf,
  toySearch,
  toySweep,
} from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { estimateMean } from '../../math/estimate.ts';
import { noMoments, observe } from '../../math/moments.ts';
import { sum } from '../../math/sum.ts';
import { detailsOf } from '../results/details.ts';
import { explainHand } from './explain-hand.ts';
import { Match } from './match.ts';

const turbo = (hands, changes = {}) => ({
  smallBlind: 10,
  bigBlind: 20,
  stacks: [300, 300, 300],
  hands,
  tournament: { payouts: [0.65, 0.35], levels: [{ smallBlind: 10, bigBlind: 20, hands: 4 }] },
  ...changes,
});
const bots = [0.2, 0.4, 0.6].map((call_above) => toyBot({ call_above, bluff: 0.2 }));

describe('a simulation of tournaments', () => {
  it('gives identical bots exactly equal shares', () => {
    const { players, countedIn } = resultsOf(simulationOf(Array(3).fill(bots[1]), turbo(90)));
    expect(countedIn).toBe('tournaments');
    for (const player of players) {
      expect(player).toMatchObject({ roi: 0, ci95: [0, 0], prizeShare: 1 / 3, raw: { roi: 0 } });
      expect(player.places).toEqual(players[0].places);
      expect(sum(player.places.map(({ share }) => share))).toBeCloseTo(1, 12);
    }
    expect(JSON.stringify(players)).not.toContain('bbPer100');
  });

  it('reports the return that the finishing places pay', () => {
    const game = turbo(200, { stacks: [300, 300] });
    for (const { raw, places } of resultsOf(simulationOf([bots[0], bots[2]], game)).players) {
      const prize = 0.65 * places[0].share + 0.35 * places[1].share;
      expect(raw.roi).toBeCloseTo(100 * (prize / 0.5 - 1), 6);
      expect(raw.roi).not.toBe(0);
    }
  });

  it('takes out luck that averages zero, and leaves less variance', () => {
    const match = new Match(simulationOf(bots, turbo(1, { duplicate: false })), toyRegistry());
    const [luck, raw, corrected] = [noMoments(), noMoments(), noMoments()];
    for (let index = 0; index < 2000; index++) {
      const { seated, winnings, credited } = match.play(index);
      const seat = seated.indexOf(match.plan.players[0]);
      observe(luck, winnings[seat] - credited[seat]);
      observe(raw, winnings[seat]);
      observe(corrected, credited[seat]);
      expect(sum(credited)).toBe(0);
    }
    expect(Math.abs(estimateMean(luck).mean)).toBeLessThan(3.3 * estimateMean(luck).stdErr);
    expect(estimateMean(corrected).stdErr).toBeLessThan(0.95 * estimateMean(raw).stdErr);
  });
});

describe('a sweep of tournaments', () => {
  const sweep = toySweep('bluff', [0.1, 0.3], { game: gameOf(3, turbo(150)) });
  const course = courseOf(sweep);
  const { points, players } = course.results();
  const { plan, totals } = course.matchAt();

  it("finds no change at the bot's own value", () => {
    const same = { delta: 0, changedHands: 0, verdict: 'identical', roi: players[0].roi };
    expect(points[0]).toMatchObject(same);
  });

  it('scores a point as if it had played every tournament from the start', () => {
    const [alone] = resultsOf({ ...sweep, bot: plan.points[1].bot }).players;
    const { roi, raw, places, stats, rules } = alone;
    expect(points[1]).toMatchObject({ roi, raw, places, stats, rules });
    expect(points[1].delta).toBeCloseTo(roi - players[0].roi, 9);
    expect(points[1].changedHands).toBeGreaterThan(10);
  });

  it('splits the delta, with examples that open where the point parts', () => {
    const match = new Match(sweep, toyRegistry());
    for (const rows of Object.values(detailsOf(plan, plan.points[1], totals).diff)) {
      expect(sum(rows.map(({ delta }) => delta))).toBeCloseTo(points[1].delta, 9);
      for (const example of rows[0].examples) {
        const { parting, subjects, record } = explainHand(match, example, 'point.1');
        expect(subjects[parting.position]).toBe('point.1');
        expect(record.holes).toHaveLength(example.players);
      }
    }
  });

  it('names biggest wins that replay to the same result', () => {
    const match = new Match(sweep, toyRegistry());
    const { biggestWins } = detailsOf(plan, plan.players[0], totals);
    expect(biggestWins).toHaveLength(10);
    for (const win of biggestWins) {
      const { finishingStacks, setup } = explainHand(match, win).record;
      const won = finishingStacks[win.position] - setup.stacks[win.position];
      expect(won / setup.bigBlind).toBeCloseTo(win.bigBlinds, 9);
    }
  });

  it('warns of a value that changes nothing', () => {
    const { warnings } = resultsOf(toySweep('unused', [0, 1], { game: gameOf(3, turbo(9)) }));
    expect(warnings).toEqual(['Moving toy.unused changed no decision in 9 tournaments.']);
  });
});

it('spends the budget of a search in tournaments', () => {
  const results = resultsOf(toySearch(['call_above'], turbo(384)));
  expect(results).toMatchObject({ countedIn: 'tournaments', hands: 384, complete: true });
  expect(results.search.confirmation.changedHands).toBeGreaterThan(0);
});
