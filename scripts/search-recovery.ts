// Detunes five parameters of Gen 3, searches for them again, and prints the share of the loss that
// is won back on fresh deals: the figures in docs/search.md. Arguments: [bot] [seed] [hands].
import type { Sweep } from '../engine/config/experiment.ts';
import { listSettings } from '../engine/config/settings.ts';
import { dealScale } from '../engine/experiments/results/player-result.ts';
import { playBatch } from '../engine/experiments/tally/play-batch.ts';
import { SUM } from '../engine/experiments/tally/sums.ts';
import { Match } from '../engine/experiments/trials/match.ts';
import type { Search, SearchedParameter } from '../engine/kinds/search/experiment.ts';
import { SEARCH_REPORT } from '../engine/kinds/search/report.ts';
import type { SearchCourse } from '../engine/kinds/search/search-course.ts';
import { type Estimate, estimateMean, estimateRatio, intervalOf } from '../engine/math/estimate.ts';
import { noMoments, noRatioMoments, observe, observeRatio } from '../engine/math/moments.ts';
import { formatWithMargin } from '../engine/reports/numbers.ts';
import { type BotSpec, withSetting } from '../engine/strategy/bot-spec.ts';
import { bundledRegistry } from '../src/host/bundled-registry.ts';
import { loadBot } from '../src/host/load-config.ts';
import { courseOf, gameOf } from '../test-support/experiments.ts';

/** A calling station: each value is the loose or passive end of the declared sweep range. */
const DETUNED: Readonly<Record<string, number>> = {
  'postflop.call_base': 0.55,
  'postflop.raise_base': 0.99,
  'postflop.bet_flop_base': 0.9,
  'postflop.bet_turn_base': 0.93,
  'postflop.bet_river_base': 0.96,
};

/** No stage of a search plays this seed's deals. */
const FRESH_GAME = gameOf(6, { hands: 180_000, seed: 3001 });
const DEALS_PER_BATCH = 50;

const [reference = 'cash_gen3', seed = '1', hands = '480000'] = process.argv.slice(2);
const registry = bundledRegistry();
const [original, gen2, gen1] = [reference, 'cash_gen2_v4', 'cash_gen1'].map((name) => ({
  name,
  bot: loadBot(name, '.', registry),
}));

const parameters = listSettings(original.bot, registry.describe()).flatMap(
  ({ path, declaration }): SearchedParameter[] => {
    if (!(path in DETUNED && 'sweep' in declaration)) return [];
    const [from, to] = declaration.sweep;
    return [{ path, from, to, ownValue: DETUNED[path], isWhole: false }];
  },
);

const sweep: Sweep = {
  kind: 'sweep',
  name: 'Recovery',
  game: gameOf(6, { hands: Number(hands), seed: Number(seed) }),
  mode: 'vs_baseline',
  confirm: true,
  bot: parameters.reduce(
    (bot, { path, ownValue }) => withSetting(bot, path, ownValue),
    original.bot,
  ),
  parameters: [],
  challengers: [],
  lineup: ['tuned', original, gen2, gen2, gen1, gen1],
};

function search(): BotSpec {
  const tables = [{ stacks: sweep.game.stacks, lineup: sweep.lineup }];
  const { name, game, bot } = sweep;
  const spec: Search = { kind: 'search', name, game, bot, method: 'spsa', parameters, tables };
  const played = courseOf(spec, registry);
  const { user, system } = process.cpuUsage();
  const results = played.results();
  console.table(results.search.parameters, ['path', 'ownValue', 'value']);
  console.log(SEARCH_REPORT.verdict(results));
  console.log(`${results.hands} hands in ${Math.round((user + system) / 1e6)} CPU seconds`);
  return (played.course as SearchCourse).foundBot;
}

/** The loss and the gain come from the same deals, so their ratio is estimated from pairs. */
function printRecovery(found: BotSpec): void {
  const challengers = [original, { name: found.name, bot: found }];
  const match = new Match({ ...sweep, game: FRESH_GAME, challengers }, registry);
  const { plan } = match;
  const [losses, gains, shares] = [noMoments(), noMoments(), noRatioMoments()];
  for (let firstDeal = 0; firstDeal < plan.deals; firstDeal += DEALS_PER_BATCH) {
    const { sums } = playBatch(match, { firstDeal, deals: DEALS_PER_BATCH });
    const [loss, gain] = plan.points.map((point) => {
      const [deals, chips] = sums[point.key][SUM.delta];
      return (chips / deals) * dealScale(plan, point);
    });
    observe(losses, loss);
    observe(gains, gain);
    observeRatio(shares, gain, loss);
  }
  const format = (estimate: Estimate | undefined): string =>
    estimate ? formatWithMargin(estimate.mean, intervalOf(estimate), 1) : 'n/a';
  console.log(`Lost by detuning: ${format(estimateMean(losses))} bb/100`);
  console.log(`Won back: ${format(estimateMean(gains))} bb/100`);
  console.log(`Share won back: ${format(estimateRatio(shares, 100))} %`);
}

printRecovery(search());
