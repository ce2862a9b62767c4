// Prints the calibration table of docs/statistics.md. `npx tsx scripts/calibration.ts [REPEATS] [PART]`
import { type Sweep, TUNED } from '../engine/config/experiment.ts';
import { rateOf } from '../engine/experiments/results/results.ts';
import { type BatchSource, playingWith } from '../engine/kinds/play-course.ts';
import { estimateMean, intervalOf } from '../engine/math/estimate.ts';
import { noMoments, observe } from '../engine/math/moments.ts';
import { formatWithMargin } from '../engine/reports/numbers.ts';
import { withSetting } from '../engine/strategy/bot-spec.ts';
import { print } from '../src/cli/output.ts';
import { gen3Sweep, playerOf, registry } from './bundled-games.ts';
import {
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
  const moments = noMoments();
  for (const difference of differences) observe(moments, difference);
  const bias = estimateMean(moments);
  print(`${what}: corrected less raw is ${formatWithMargin(bias.mean, intervalOf(bias))} bb/100`);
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

function reportCoverage(): void {
  const sweep = gen3Sweep('postflop.call_base', [0.7, 1.1], { hands: 3600 });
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

const synthetic = gen3Sweep('postflop.call_base', [0.8, 0.9, 1.1, 1.2], { hands: 60_000 });

const PARTS: Readonly<Record<string, () => void>> = {
  synthetic() {
    reportFalseClaims('Synthetic noise', synthetic, noiseOnly);
    reportFalseClaims('Synthetic noise, sequential', { ...synthetic, stop: SEQUENTIAL }, noiseOnly);
  },
  coverage: reportCoverage,
  seeds: () => reportFalseClaims('Only mc_seed differs', seedSweep(), playingWith(registry)),
};
for (const [name, run] of Object.entries(PARTS)) if ((process.argv[3] ?? name) === name) run();
