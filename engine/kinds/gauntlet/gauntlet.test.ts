import { describe, expect, it } from 'vitest';
import { noiseOnly, shareOf } from '../../../scripts/calibration-trials.ts';
import {
  courseOf,
  resultsOf,
  toyPanel,
  toySearch,
  toySweep,
  verdictOf,
} from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { panelVerdict } from '../../experiments/panel/standing.ts';
import { extendedTo } from '../extend.ts';
import { playthroughOf } from '../kinds.ts';
import { playCourse, playingWith } from '../play-course.ts';
import { leaningToWorst } from '../search/table-weights.ts';
import { gauntletOf } from './gauntlet.ts';

const honest = toyBot({ bluff: 0 }, 'Honest');
const bluffer = toyBot({ bluff: 0.6 }, 'Bluffer');
const folder = toyBot({ call_above: 2, raise_above: 2, bluff: 0 }, 'Folder');

it.each([
  ['better', ['better', 'unclear'], 'better'],
  ['better', ['better', 'worse'], 'mixed'],
  ['unclear', ['unclear', 'worse'], 'mixed'],
  ['unclear', ['better', 'unclear'], 'unclear'],
  ['worse', ['unclear', 'worse'], 'worse'],
  ['worse', ['better', 'worse'], 'mixed'],
  ['identical', ['identical', 'identical'], 'identical'],
])('pooled %s with tables %j is %s', (pooled, tables, verdict) => {
  expect(panelVerdict(pooled, tables)).toBe(verdict);
});

describe('a gauntlet', () => {
  it('calls a trade-off mixed, names its tables, and pools them by weight', () => {
    const results = resultsOf(gauntletOf(bluffer, honest, toyPanel()));
    const [tight, loose] = results.tables;
    expect([results.verdict, tight.verdict, loose.verdict, results.worstTable]).toEqual([
      'mixed',
      'better',
      'worse',
      1,
    ]);
    expect(results.pooled.delta).toBeCloseTo((2 * tight.delta + loose.delta) / 3, 9);
    expect(results.pooled.deltaStdErr).toBeCloseTo(
      Math.hypot(2 * tight.deltaStdErr, loose.deltaStdErr) / 3,
      9,
    );
    expect(results.worstBound).toBeLessThan(loose.deltaCi95[0]);
    expect(verdictOf(results)).toMatch(
      /^Mixed: against Honest, Bluffer is worse at Loose \(.*but better at Tight/,
    );
  });

  it.each([
    [folder, honest, 'worse'],
    [honest, folder, 'better'],
    [honest, honest, 'identical'],
    [folder, undefined, 'worse'],
  ])('judges $0.name against $1.name', (bot, against, verdict) => {
    expect(resultsOf(gauntletOf(bot, against, toyPanel(300))).verdict).toBe(verdict);
  });

  it('has no pooled result, and calls no table identical, before they are played', () => {
    const results = playthroughOf(gauntletOf(bluffer, honest, toyPanel())).results();
    expect([results.pooled.delta, results.verdict, results.tables[1].verdict]).toEqual([
      NaN,
      'unclear',
      'unclear',
    ]);
  });

  it('still counts its later tables once it has been extended', () => {
    const gauntlet = gauntletOf(bluffer, honest, toyPanel(60));
    const logged = [];
    const play = playingWith(toyRegistry());
    const played = playCourse(
      gauntlet,
      (stage) => (range) => logged[logged.push([stage.key, play(stage)(range)]) - 1][1],
    );
    const longer = playthroughOf(extendedTo(120, gauntlet, played));
    for (const [key, batch] of logged) longer.add(key, batch);
    expect(longer.results()).toMatchObject({
      hands: 60,
      plannedHands: 120,
      tables: [{ hands: 60 }, { hands: 60 }],
    });
  });

  it('seldom finds a difference in noise', () => {
    const panel = toyPanel(6000);
    const tables = Array.from({ length: 12 }, (_, at) => panel.tables[at % 2]);
    const gauntlet = gauntletOf(bluffer, honest, { ...panel, tables });
    const verdicts = Array.from(
      { length: 60 },
      (_, seed) =>
        playCourse({ ...gauntlet, game: { ...gauntlet.game, seed } }, noiseOnly).results().verdict,
    );
    expect(shareOf(verdicts, (verdict) => verdict !== 'unclear')).toBeLessThan(0.14);
  });
});

describe('a sweep', () => {
  const sweep = {
    ...toySweep('bluff', [0, 0.6]),
    bot: honest,
    lineup: toyPanel().tables[0].lineup,
  };
  sweep.parameters = [{ ...sweep.parameters[0], ownValue: 0 }];

  it('puts its leader through a gauntlet, which leaves its own figures as they were', () => {
    const results = resultsOf({ ...sweep, gauntlet: toyPanel() });
    expect(results.points).toEqual(resultsOf(sweep).points);
    expect(results.points[1].verdict).toBe('better');
    expect(results.gauntlet).toMatchObject({
      bot: 'Honest with toy.bluff = 0.6',
      verdict: 'mixed',
    });
    expect(verdictOf(results)).toContain('The gauntlet: mixed;');
  });

  it('over a panel gives each point what its own gauntlet would', () => {
    const { game, panel } = gauntletOf(bluffer, honest, toyPanel());
    const { name, bot, parameters } = sweep;
    const { points } = resultsOf({
      kind: 'panel_sweep',
      name,
      bot,
      parameters,
      challengers: [],
      game,
      panel,
      confirm: false,
    });
    expect(points[0].verdict).toBe('identical');
    expect(points[1].tables).toEqual(resultsOf(gauntletOf(bluffer, honest, panel)).tables);
  });
});

describe('a search for the worst table', () => {
  it('moves weight to where the gain is least', () => {
    const [ahead, behind] = leaningToWorst(
      [1, 1],
      [
        { mean: 10, stdErr: 1 },
        { mean: -10, stdErr: 1 },
      ],
    );
    expect(behind / ahead).toBeCloseTo(Math.exp(1 / Math.sqrt(1.01)), 6);
  });

  it('gives up pooled gain to spare that table', () => {
    const panel = toyPanel();
    const tables = [{ ...panel.tables[0], weight: 50 }, panel.tables[1]];
    const search = {
      ...toySearch(['bluff'], { hands: 6000 }),
      bot: toyBot({ bluff: 0.1 }),
      tables: [],
      panel: { ...panel, tables },
    };
    const [pooled, worst] = [undefined, 'worst'].map(
      (objective) => courseOf({ ...search, objective }).results().search,
    );
    expect(worst.parameters[0].value).toBeLessThan(pooled.parameters[0].value - 0.2);
    expect(worst.standing.tables[1].delta).toBeGreaterThan(pooled.standing.tables[1].delta);
  });
});
