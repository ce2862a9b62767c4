// Prints the calibration table of docs/figures.md. `npx tsx scripts/calibration.ts [REPEATS] [PART]`
import { formatCards } from '../engine/cards/card.ts';
import {
  TUNED,
  type Game,
  type Panel,
  type Simulation,
  type Sweep,
} from '../engine/config/experiment.ts';
import { rateOf } from '../engine/experiments/results/results.ts';
import { rivalsOf } from '../engine/experiments/results/stop-rule.ts';
import { lineBot } from '../engine/kinds/exploit/line-family.ts';
import { extendedTo } from '../engine/kinds/extend.ts';
import { gauntletOf } from '../engine/kinds/gauntlet/gauntlet.ts';
import type { Experiment } from '../engine/kinds/kinds.ts';
import { playCourse, playingWith, type BatchSource } from '../engine/kinds/play-course.ts';
import { HOLDINGS } from '../engine/ranges/combos.ts';
import { withSetting } from '../engine/strategy/bot-spec.ts';
import { print } from '../src/cli/output.ts';
import { loadPanel } from '../src/host/load-config.ts';
import { gen3Sweep, play, playerOf, registry, tableOf } from './bundled-games.ts';
import {
  biasOf,
  claimsConfirmed,
  claimsDifference,
  coverageOf,
  noiseOnly,
  repeatsOf,
  shareOf,
} from './calibration-trials.ts';

const REPEATS = Number(process.argv[2] ?? 400);
const SEQUENTIAL = { precision: 0, sequential: true, minHands: 0 };

const report = (what: string, share: number): void =>
  print(`${what}: ${(100 * share).toFixed(1)}% of ${REPEATS}`);

function reportBias(what: string, differences: readonly number[]): void {
  print(`${what}: corrected less raw is ${biasOf(differences)} bb/100`);
}

function reportFalseClaims(what: string, sweep: Sweep, player: BatchSource): void {
  const runs = repeatsOf({ ...sweep, confirm: true }, REPEATS, player);
  report(`${what}: a verdict`, shareOf(runs, claimsDifference));
  report(`${what}: best point confirmed`, shareOf(runs, claimsConfirmed));
  report(
    `${what}: every point has enough changes`,
    shareOf(runs, ({ points }) => points.every((one) => !one.fewChanges)),
  );
}

function reportCoverage(game: Partial<Game>): void {
  const sweep = gen3Sweep('postflop.call_base', [0.7, 1.1], game);
  const runs = repeatsOf(sweep, REPEATS, playingWith(registry));
  runs[0].players.forEach(({ name }, row) => {
    const players = runs.map((run) => run.players[row]);
    report(
      `Win rate of ${name} covered`,
      coverageOf(players.map((one) => [rateOf(one), one.ci95])),
    );
    reportBias(
      `Win rate of ${name}`,
      players.map((one) => rateOf(one) - rateOf(one.raw)),
    );
  });
  runs[0].points.forEach(({ name }, row) => {
    const points = runs.map((run) => run.points[row]);
    report(`Delta at ${name} covered`, coverageOf(points.map((one) => [one.delta, one.deltaCi95])));
    report(
      `Delta at ${name} flagged as too few changes`,
      shareOf(points, (one) => one.fewChanges),
    );
    reportBias(
      `Delta at ${name}`,
      points.map(({ delta, rawDelta }) => delta - rawDelta.delta),
    );
  });
}

/** Few samples and two callers make the seed change many decisions, but not the skill. */
function seedSweep(): Sweep {
  const game = { hands: 2400, stacks: [10_000, 10_000, 10_000] };
  const sweep = gen3Sweep('postflop.mc_seed', [2, 3], game);
  const caller = playerOf('always_call');
  const bot = withSetting(playerOf('cash_gen2_v4').bot, 'postflop.mc_samples', 100);
  return { ...sweep, bot, lineup: [TUNED, caller, caller], stop: SEQUENTIAL };
}

const seeded = <Given extends Experiment>(experiment: Given): Given[] =>
  Array.from({ length: REPEATS }, (_, at) => ({
    ...experiment,
    game: { ...experiment.game, seed: at + 1 },
  }));

/** Two equal bots, looked at after each of eight extensions. */
function reportLooks(): void {
  const duel = tableOf(
    ['random', 'random'],
    { hands: 2000, duplicate: false, luckCorrection: false },
    [1, 1],
  );
  const isFooled = (first: Simulation): boolean => {
    let experiment = first;
    for (let look = 1; look <= 8; look++) {
      const played = play(experiment);
      if (rivalsOf(played.results().players).length === 0) return true;
      experiment = extendedTo((look + 1) * first.game.hands, experiment, played) as Simulation;
    }
    return false;
  };
  report('Eight looks: a verdict at any', shareOf(seeded(duel), isFooled));
}

function reportDeepCoverage(): void {
  const game = { hands: 120, stacks: [100_000, 100_000, 100_000] };
  const table = tableOf(['cash_gen1', 'chump_bot', 'random'], game, [1, 1, 1]);
  const runs = seeded(table).map((one) => play(one).results());
  report(
    'Deep and short: covered',
    coverageOf(runs.map(({ players: [one] }) => [rateOf(one), one.ci95])),
  );
  report(
    'Deep and short: warned of',
    shareOf(runs, ({ warnings }) => warnings.length > 0),
  );
}

/** The two bots play the same hands in other suits, so they part often and neither is better. */
function reportGauntlets(what: string, panel: Panel, player: BatchSource): void {
  const [red, black] = ['hd', 'sc'].map((suits) => {
    const holdings = HOLDINGS.map(formatCards).filter(
      (cards) => suits.includes(cards[1]) && suits.includes(cards[3]),
    );
    return lineBot({
      reads_cards: true,
      range: holdings.join(','),
      against_open: 'call',
      flop: 'bet',
      turn: 'give_up',
      river: 'give_up',
    });
  });
  const verdicts = seeded(gauntletOf(red, black, panel)).map(
    (one) => playCourse(one, player).results().verdict,
  );
  report(
    `${what}: better or worse`,
    shareOf(verdicts, (one) => one === 'better' || one === 'worse'),
  );
  report(
    `${what}: mixed`,
    shareOf(verdicts, (one) => one === 'mixed'),
  );
}

const synthetic = gen3Sweep('postflop.call_base', [0.8, 0.9, 1.1, 1.2], { hands: 60_000 });

const PARTS: Readonly<Record<string, () => void>> = {
  synthetic() {
    reportFalseClaims('Synthetic noise', synthetic, noiseOnly);
    reportFalseClaims('Synthetic noise, sequential', { ...synthetic, stop: SEQUENTIAL }, noiseOnly);
  },
  coverage: () => reportCoverage({ hands: 3600 }),
  thorough: () => reportCoverage({ hands: 1800, luckMethod: 'thorough' }),
  looks: reportLooks,
  deep: reportDeepCoverage,
  gauntlet() {
    const panel = loadPanel('standard', '.', registry);
    reportGauntlets('Synthetic noise', panel, noiseOnly);
    reportGauntlets('Only the suits differ', { ...panel, hands: 360 }, playingWith(registry));
  },
  seeds: () => reportFalseClaims('Only mc_seed differs', seedSweep(), playingWith(registry)),
};
for (const [name, run] of Object.entries(PARTS)) if ((process.argv[3] ?? name) === name) run();
