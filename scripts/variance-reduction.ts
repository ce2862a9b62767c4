// Prints the variance table of docs/figures.md. `npx tsx scripts/variance-reduction.ts [HANDS] [FOLDER OF BOTS]`
import type { MatchSpec } from '../engine/config/experiment.ts';
import type { MatchResults, SweepResults } from '../engine/experiments/results/results.ts';
import { formatTable, print } from '../src/cli/output.ts';
import { gen3Sweep, GENERATIONS, play, tableOf } from './bundled-games.ts';

const GAME = { hands: Number(process.argv[2] ?? 150_000), seed: 3001 };
const PLAIN = { ...GAME, duplicate: false, luckCorrection: false };
const THOROUGH = { ...GAME, luckMethod: 'thorough' } as const;

const botNamed = (name: string): string =>
  process.argv[3] ? `${process.argv[3]}/${name}.toml` : name;

/** A variance, and the CPU time that it took to get it that low. */
interface Cost {
  readonly variance: number;
  readonly seconds: number;
}

function timed(experiment: MatchSpec): { results: MatchResults; seconds: number } {
  const start = process.cpuUsage();
  const results = play(experiment).results();
  return { results, seconds: process.cpuUsage(start).user / 1e6 };
}

function rowOf(name: string, plain: Cost, ours: Cost): string[] {
  const atEqualHands = plain.variance / ours.variance;
  const atEqualTime = (atEqualHands * plain.seconds) / ours.seconds;
  return [name, atEqualHands.toFixed(1), atEqualTime.toFixed(1)];
}

function winRateRows(): string[][] {
  const games = [PLAIN, { ...GAME, luckCorrection: false }, GAME, THOROUGH];
  const [plain, duplicate, corrected, thorough] = games.map((game) => {
    const { results, seconds } = timed(tableOf(GENERATIONS.map(botNamed), game));
    return results.players.map(({ stdErr }) => ({ variance: stdErr ** 2, seconds }));
  });
  return GENERATIONS.flatMap((name, row) => [
    rowOf(`${name}, duplicate only`, plain[row], duplicate[row]),
    rowOf(`${name}, with luck correction`, plain[row], corrected[row]),
    rowOf(`${name}, with the thorough method`, plain[row], thorough[row]),
  ]);
}

function deltaRows(): string[][] {
  // At its own value a point changes nothing, so this costs what one plain run does.
  const once = timed(gen3Sweep('postflop.call_base', [1], PLAIN));
  const twoRuns = { variance: 2 * once.results.players[0].stdErr ** 2, seconds: 2 * once.seconds };
  return [0.9, 1.1].map((factor) => {
    const { results, seconds } = timed(gen3Sweep('postflop.call_base', [factor], GAME));
    const [{ deltaStdErr }] = (results as SweepResults).points;
    return rowOf(`delta, call_base × ${factor}`, twoRuns, { variance: deltaStdErr ** 2, seconds });
  });
}

const header = ['Times less variance than plain play', 'at equal hands', 'at equal CPU time'];
print(formatTable([header, ...winRateRows(), ...deltaRows()]));
