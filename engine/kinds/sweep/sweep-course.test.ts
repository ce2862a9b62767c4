import { describe, expect, it } from 'vitest';
import { gameOf, resultsOf, simulationOf, toySweep } from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { missingRanges } from '../../experiments/tally/batch.ts';
import { playBatch } from '../../experiments/tally/play-batch.ts';
import { Match } from '../../experiments/trials/match.ts';
import { playthroughOf } from '../kinds.ts';

// The luck correction has tests of its own, and would take most of the time here.
const plainGame = (hands: number) => gameOf(3, { hands, luckCorrection: false });

// Against these opponents the toy bot gains a lot by calling less.
const improvable = (changes = {}) => toySweep('call_above', [0.1, 0.4, 0.6], changes);

describe('confirmation', () => {
  it('plays the leading point again, on other deals', () => {
    const { points, confirmation, complete } = resultsOf(
      improvable({ confirm: true, game: plainGame(6000) }),
    );
    expect(points.map(({ verdict }) => verdict)).toEqual(['worse', 'identical', 'better']);
    expect(confirmation).toMatchObject({ point: 'point.2', hands: 6000, confirmed: true });
    expect(confirmation?.delta).not.toBe(points[2].delta);
    expect(complete).toBe(true);
  });

  it('is not needed when nothing was chosen, or nothing came out ahead', () => {
    const confirmationOf = (values: number[]) =>
      resultsOf(toySweep('call_above', values, { confirm: true, game: plainGame(6000) }))
        .confirmation;
    expect(confirmationOf([0.4, 0.6])).toBeUndefined();
    expect(confirmationOf([0, 0.1])).toBeUndefined();
  });
});

describe('a stop rule', () => {
  const game = plainGame(60_000);

  it('ends a run once every interval is narrow enough', () => {
    const stop = { precision: 60, sequential: false, minHands: 0 };
    const { stopped, hands, plannedHands, points } = resultsOf(improvable({ game, stop }));
    expect(stopped).toBe('precision');
    expect([hands < 60_000, plannedHands]).toEqual([true, hands]);
    for (const { delta, deltaCi95 } of points) expect(deltaCi95[1] - delta).toBeLessThan(60);
  });

  it('ends a run at a verdict, with wider intervals than a run of that length has', () => {
    const early = resultsOf(
      improvable({ game, stop: { precision: 0, sequential: true, minHands: 0 } }),
    );
    const fixed = resultsOf(improvable({ game: { ...game, hands: early.hands } }));
    expect(early).toMatchObject({ stopped: 'decided', signature: fixed.signature });
    expect(early.points[2].verdict).toBe('better');
    expect(early.points[2].deltaCi95[0]).toBeLessThan(fixed.points[2].deltaCi95[0]);
  });

  it('stops at the same hand whatever order the batches come in', () => {
    const bots = [toyBot({ call_above: 0.6 }), toyBot({ call_above: 0, bluff: 0.5 })];
    const stop = { precision: 0, sequential: true, minHands: 0 };
    const experiment = { ...simulationOf(bots, { hands: 8000, luckCorrection: false }), stop };
    const match = new Match(experiment, toyRegistry());
    const course = playthroughOf(experiment);
    for (const range of [...missingRanges(match.plan, [])].reverse()) {
      course.add('main', playBatch(match, range));
    }
    expect(course.results().hands).toBeLessThan(8000);
    expect(course.results()).toEqual(resultsOf(experiment));
  });
});

describe('dead values', () => {
  it('are named long before the run ends', () => {
    const sweep = toySweep('unused', [0, 0.5], { game: plainGame(100_000) });
    const course = playthroughOf(sweep);
    course.add('main', playBatch(new Match(sweep, toyRegistry()), { firstDeal: 0, deals: 400 }));
    expect(course.results().warnings).toEqual([
      'Moving toy.unused changed no decision in 1200 hands.',
    ]);
  });

  it('are told apart from live ones, alone and in a grid', () => {
    const game = plainGame(1200);
    expect(resultsOf(toySweep('call_above', [0.4, 0.6], { game })).warnings).toEqual([]);
    expect(resultsOf(toySweep('call_above', [0.401, 0.6], { game })).warnings).toEqual([
      'toy.call_above = 0.401 changed no decision in 1200 hands.',
    ]);
    const parameters = [...improvable().parameters, ...toySweep('unused', [0, 1]).parameters];
    expect(resultsOf(improvable({ parameters, game })).warnings).toEqual([
      'Moving toy.unused changed no decision in 1200 hands.',
    ]);
  });
});

it('gives no verdict on a handful of changed deals, and says how many hands one would take', () => {
  const [point] = resultsOf(toySweep('call_above', [0.6], { game: plainGame(45) })).points;
  expect(point).toMatchObject({ fewChanges: true, verdict: 'unclear' });
  expect(point.handsNeeded).toBeGreaterThan(45);
});

describe('when bots hardly differ', () => {
  const twins = [toyBot(), toyBot({ unused: 1 }, 'Twin')];
  const game = { hands: 1400, luckCorrection: false };
  const stop = { precision: 5, sequential: true, minHands: 0 };

  it('a simulation distrusts its interval of no width, and does not stop on it', () => {
    const results = resultsOf({ ...simulationOf(twins, game), stop });
    expect(results).toMatchObject({ hands: 1400, warnings: [expect.stringContaining('too few')] });
    expect(results.players[0]).toMatchObject({ ci95: [0, 0], fewDifferences: true });
    const mirror = resultsOf(simulationOf([toyBot(), toyBot({}, 'Same')], game));
    expect(mirror.warnings).toEqual([]);
  });

  it('a sweep does not take silence for a verdict', () => {
    const sweep = toySweep('unused', [1], { stop, game: gameOf(3, { ...game, hands: 1800 }) });
    expect(resultsOf(sweep)).toMatchObject({ hands: 1800, points: [{ verdict: 'identical' }] });
  });

  it('a round robin does not take a better seat for a better value', () => {
    const [, rival] = toySweep('unused', []).lineup;
    const seating = { lineup: [rival], game: gameOf(3, { ...game, shuffleSeats: false }) };
    const { points, warnings } = resultsOf(
      toySweep('unused', [0, 1], { mode: 'round_robin', ...seating }),
    );
    expect(points[1].delta).not.toBe(0);
    expect(points[1].verdict).toBe('identical');
    expect(warnings).toEqual([expect.stringContaining('Moving toy.unused changed no decision')]);
  });
});

it('estimates nothing from a single deal', () => {
  const [player] = resultsOf(simulationOf([toyBot(), toyBot({ bluff: 1 })], { hands: 1 })).players;
  expect(player).toMatchObject({
    stdErr: Infinity,
    raw: { stdErr: Infinity },
    varianceReduction: null,
  });
});
