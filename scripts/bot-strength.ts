// Prints the tables under "Bots" in docs/figures.md.
// Usage: npx tsx scripts/bot-strength.ts [--pluribus pluribus.phhs] [TABLE...]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Simulation } from '../engine/config/experiment.ts';
import { planOf } from '../engine/experiments/plan/plan.ts';
import { playerResult, styleOf } from '../engine/experiments/results/player-result.ts';
import type { PlayerResult } from '../engine/experiments/results/results.ts';
import {
  addSums,
  SUM_PREFIX,
  type Sums,
  type SumsBySubject,
} from '../engine/experiments/tally/sums.ts';
import { noRatioMoments, observeRatio } from '../engine/math/moments.ts';
import { formatShare } from '../engine/reports/numbers.ts';
import { formatRate } from '../engine/reports/tables.ts';
import { countStyle, noStyleCounts, STYLE_STATS } from '../engine/stats/play-style.ts';
import { BUNDLED_CONFIGS } from '../src/host/bundled-files.ts';
import { loadExperiment } from '../src/host/load-config.ts';
import { GENERATIONS, play, registry, tableOf } from './bundled-games.ts';
import { recordedHands } from './recorded-hands.ts';

type Rows = string[][];

const WEAK_BOTS = ['always_call', 'always_raise', 'random', 'chump_bot', 'flock_bot'];
const TRAINED = 'cash_cfr';
const SEEDS_OF_V4 = 10;

const { values: options, positionals } = parseArgs({
  options: { pluribus: { type: 'string' } },
  allowPositionals: true,
});
const bundled = (name: string): Simulation =>
  loadExperiment(join(BUNDLED_CONFIGS, 'simulations', `${name}.toml`), registry)
    .experiment as Simulation;

const { seed } = bundled('generations').game;

const playersOf = (experiment: Simulation): readonly PlayerResult[] =>
  play(experiment).results().players;

const rateOf = (player: PlayerResult): string => formatRate(player, 1);

/** The win rate of the first bot. */
function matchUp(bots: readonly string[], counts: number[], hands: number): string {
  return rateOf(playersOf(tableOf(bots, { seed, hands }, counts))[0]);
}

function stylesOf(experiment: Simulation): Rows {
  const players = playersOf(experiment);
  const styles = [...players, ...(options.pluribus ? [recordedStyle(options.pluribus)] : [])];
  return [
    ['', ...styles.map(({ name }) => name)],
    ['bb/100', ...players.map(rateOf)],
    ...STYLE_STATS.map((stat) => [
      stat,
      ...styles.map(({ stats, statsCi95 }) => formatShare(stats[stat], statsCi95[stat])),
    ]),
  ];
}

/** The same table, with the postflop strategy of Gen 3 left at its defaults. */
function untuned(): Rows {
  const table = tableOf(GENERATIONS, { seed, hands: 30_000 });
  const [gen3, ...others] = table.players;
  const strategies = gen3.bot.strategies.map((one) =>
    one.id === 'postflop' ? { ...one, params: {} } : one,
  );
  const players = [{ ...gen3, bot: { ...gen3.bot, strategies } }, ...others];
  return [GENERATIONS, playersOf({ ...table, players }).map(rateOf)];
}

/** All seats together, with the hand as the unit. */
function recordedStyle(file: string): Pick<PlayerResult, 'name' | 'stats' | 'statsCi95'> {
  const moments = STYLE_STATS.map(noRatioMoments);
  for (const { actions, board, setup, finishingStacks = [] } of recordedHands(file)) {
    const counts = noStyleCounts();
    const winnings = finishingStacks.map((stack, position) => stack - setup.stacks[position]);
    countStyle(
      { actions, boardSize: board.length, winnings },
      winnings.map(() => counts),
    );
    moments.forEach((one, stat) => observeRatio(one, counts[2 * stat], counts[2 * stat + 1]));
  }
  const sums: Sums = Object.fromEntries(
    STYLE_STATS.map((stat, index) => [SUM_PREFIX.style + stat, moments[index]]),
  );
  return { name: 'Pluribus hands', ...styleOf(sums) };
}

function v4AgainstV3(): Rows {
  const experiment = bundled('v4_against_v3');
  const pooled: SumsBySubject = {};
  const rows = Array.from({ length: SEEDS_OF_V4 }, (_, index) => {
    const game = { ...experiment.game, seed: experiment.game.seed + index };
    const course = play({ ...experiment, game });
    addSums(pooled, course.matchAt().totals.sums);
    return [String(game.seed), rateOf(course.results().players[0])];
  });
  const plan = planOf(experiment);
  const [v4] = plan.players;
  return [['Seed', 'V4'], ...rows, ['All', rateOf(playerResult(plan, v4, pooled[v4.key]))]];
}

function againstWeakBots(opponents: number, hands: number): Rows {
  const cell = (bot: string, weak: string): string => matchUp([bot, weak], [1, opponents], hands);
  return [
    ['Opponent', ...GENERATIONS],
    ...WEAK_BOTS.map((weak) => [weak, ...GENERATIONS.map((bot) => cell(bot, weak))]),
  ];
}

/** The later generation's win rate, in the smallest and the largest game. */
function pairs(): Rows {
  const rows = GENERATIONS.flatMap((later, index) =>
    GENERATIONS.slice(index + 1).map((earlier) => [
      `${later} against ${earlier}`,
      ...[1, 5].map((count) => matchUp([later, earlier], [count, count], 20_000)),
    ]),
  );
  return [['', 'Heads-up', 'Five a side'], ...rows];
}

/** The trained bot's win rate in one seat. */
function trained(): Rows {
  const rows = GENERATIONS.map((bot) => [
    bot,
    matchUp([TRAINED, bot], [1, 1], 120_000),
    matchUp([TRAINED, bot], [1, 5], 240_000),
  ]);
  return [['Opponent', 'Heads-up', 'One against five'], ...rows];
}

const TABLES: Readonly<Record<string, () => Rows>> = {
  generations: () => stylesOf(bundled('generations')),
  untuned,
  pairs,
  trained,
  'trained-style': () => stylesOf(tableOf([TRAINED], { seed, hands: 60_000 })),
  v4: v4AgainstV3,
  'heads-up': () => againstWeakBots(1, 12_000),
  'against-five': () => againstWeakBots(5, 9_000),
};

const unknown = positionals.find((name) => !Object.hasOwn(TABLES, name));
if (unknown !== undefined) {
  console.error(`There is no table "${unknown}"; choose from ${Object.keys(TABLES).join(', ')}.`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(TABLES)) {
  const [heading, ...rows] = TABLES[name]();
  const lines = [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log([name, '', ...lines, ''].join('\n'));
}
