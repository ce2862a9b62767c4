import { describe, expect, it } from 'vitest';
import {
  courseOf,
  gameOf,
  resultsOf,
  toySearch,
  verdictOf,
} from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { missingRanges } from '../../experiments/tally/batch.ts';
import { playBatch } from '../../experiments/tally/play-batch.ts';
import { Match } from '../../experiments/trials/match.ts';
import { playthroughOf } from '../kinds.ts';

/** Plays a search, and returns its log with the progress and the seed of each batch. */
function logOf(search) {
  const course = playthroughOf(search);
  const log = [];
  for (let stage = course.current; stage !== undefined; stage = course.current) {
    const match = new Match(stage.experiment, toyRegistry());
    for (const range of missingRanges(stage.plan, [])) {
      const batch = JSON.stringify(course.add(stage.key, playBatch(match, range)));
      log.push({ key: stage.key, batch, seed: stage.plan.game.seed, ...course.course.progress });
    }
  }
  return { log, results: course.results() };
}

describe('a search', () => {
  const search = toySearch(['call_above', 'unused'], { hands: 9600, luckCorrection: false });
  const { log, results } = logOf(search);

  it('mends a bot that calls too much, and confirms it', () => {
    const { parameters, confirmation, steps } = results.search;
    expect(parameters[0].value).toBeGreaterThan(0.45);
    expect(confirmation).toMatchObject({ verdict: 'better', hands: 2400 });
    expect(confirmation.deltaCi95).toEqual(results.points[0].deltaCi95);
    expect(steps[0]).toMatchObject({ delta: 0, values: { 'toy.call_above': 0.1 } });
    expect(steps.slice(12).reduce((sum, { delta }) => sum + delta, 0)).toBeGreaterThan(0);
    expect(verdictOf(results)).toMatch(/^The found bot is better than Toy, confirmed/);
  });

  it('leaves a dead parameter alone, and names it', () => {
    expect(results.search.parameters[1].value).toBe(0.3);
    expect(results.warnings).toEqual(['Moving toy.unused changed no decision in 7200 hands.']);
  });

  it('counts progress over the whole budget, on new deals in each stage', () => {
    expect(log.every(({ hands }, at) => hands > (log[at - 1]?.hands ?? 0))).toBe(true);
    expect(log.at(-1)).toMatchObject({ hands: 9600, plannedHands: 9600 });
    expect(new Set([search.game.seed, ...log.map(({ seed }) => seed)]).size).toBe(26);
  });

  it('is rebuilt from its log, in any order', () => {
    const course = playthroughOf(search);
    for (const { key, batch } of log.toReversed()) course.add(key, JSON.parse(batch));
    expect(course.results()).toEqual(results);
  });

  it('logs little of a step', () => {
    expect(log[0].batch.length).toBeLessThan(800);
  });

  it('claims nothing before its confirmation is complete', () => {
    const course = playthroughOf(search);
    for (const { key, batch } of log.slice(0, -1)) course.add(key, JSON.parse(batch));
    expect(course.results().complete).toBe(false);
    expect(verdictOf(course.results())).toMatch(/^Nothing is confirmed yet/);
  });

  // Stored searches are rebuilt by the algorithm: if this fails, add a method and keep the old one.
  it('is the method that stored runs were made with', () => {
    expect([results.signature, results.search.parameters[0].value]).toMatchInlineSnapshot(`
      [
        "1206f2febe33e9b9",
        0.81,
      ]
    `);
  });
});

it('averages the gain over tables of different sizes', () => {
  const base = toySearch(['call_above'], { hands: 1900, luckCorrection: false });
  const tight = { name: 'Tight', bot: toyBot({ call_above: 0.7 }) };
  const tables = [...base.tables, { stacks: gameOf(2).stacks, lineup: ['tuned', tight] }];
  const { search, hands } = resultsOf({ ...base, tables });
  const {
    delta,
    deltaStdErr,
    tables: [first, second],
  } = search.confirmation;
  expect([hands, first.hands, second.hands, second.opponents]).toEqual([1920, 240, 240, ['Tight']]);
  expect(delta).toBeCloseTo((first.delta + second.delta) / 2);
  expect(deltaStdErr).toBeCloseTo(Math.hypot(first.deltaStdErr, second.deltaStdErr) / 2);
});

it('puts back dead parameters that shared their blocks with live ones', () => {
  const base = toySearch(['call_above', 'bluff'], { hands: 1500, luckCorrection: false });
  const [toy] = base.bot.strategies;
  // The first strategy always applies, so these are never asked.
  const spares = Array.from({ length: 14 }, (_, index) => ({ ...toy, id: `spare${index}` }));
  const dead = spares.map(({ id }) => ({ ...base.parameters[0], path: `${id}.call_above` }));
  const course = courseOf({
    ...base,
    bot: { ...base.bot, strategies: [toy, ...spares] },
    parameters: [...base.parameters, ...dead],
  });
  const { values } = course.results().search.steps.at(-1);
  expect(dead.some(({ path }) => values[path] !== 0.1)).toBe(true);
  const [found, ...others] = course.course.foundBot.strategies;
  expect(others).toEqual(spares);
  expect(found).not.toEqual(toy);
});

it('finds nothing where there is nothing to find, even with a budget of one hand', () => {
  const results = resultsOf(toySearch(['unused'], { hands: 1 }));
  expect(results.search.confirmation.verdict).toBe('identical');
  expect(verdictOf(results)).toMatch(/^The search found nothing better/);
});
