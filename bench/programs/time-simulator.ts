import type { MatchSpec } from '../../engine/config/experiment.ts';
import { playBatch } from '../../engine/experiments/tally/play-batch.ts';
import { Match } from '../../engine/experiments/trials/match.ts';
import { RandomStream } from '../../engine/math/random.ts';
import { gen3Sweep, GENERATIONS, registry, tableOf } from '../../scripts/bundled-games.ts';
import { cpuSeconds, medianOf } from '../measure.ts';
import { playPokerTsHand } from '../poker-ts-table.ts';
import type { Row, Target } from '../report.ts';

/** Enough that the share of multiway flops, which cost the most, is typical. */
const DEALS = 1500;
/** V8 compiles for about this long, on both sides, and that is CPU time too. */
const WARM_UP_SECONDS = 3;
const ROUNDS = 5;
const ROUND_SECONDS = 0.3;

/** Plays some hands that it has not played before, and returns how many. */
type Table = () => number;

/** Whole batches, with their statistics, as a worker plays them. */
function ourTable(experiment: MatchSpec): Table {
  const match = new Match(experiment, registry);
  let batch = 0;
  return () => {
    playBatch(match, { firstDeal: batch++ * DEALS, deals: DEALS });
    return DEALS * match.plan.trialsPerDeal;
  };
}

function pokerTsTable(): Table {
  const random = new RandomStream(1);
  return () => {
    for (let hand = 0; hand < DEALS; hand++) playPokerTsHand(random);
    return DEALS;
  };
}

/** In CPU time, over at least so many seconds. */
function secondsPerHand(table: Table, seconds: number): number {
  const start = cpuSeconds();
  let hands = 0;
  while (cpuSeconds() - start < seconds) hands += table();
  return (cpuSeconds() - start) / hands;
}

function warmed(table: Table): Table {
  secondsPerHand(table, WARM_UP_SECONDS);
  return table;
}

/** The two take turns, so that a busy machine slows both alike. */
function rowOf(name: string, table: Table, yardstick: [string, Table], target?: Target): Row {
  const rounds = Array.from({ length: ROUNDS }, () =>
    [table, yardstick[1]].map((each) => secondsPerHand(each, ROUND_SECONDS)),
  );
  const [cost, theirs] = [0, 1].map((side) => medianOf(rounds.map((round) => round[side])));
  return { name, cost, versus: { name: yardstick[0], cost: theirs }, target };
}

function measure(): Row[] {
  const pokerTs = warmed(pokerTsTable());
  const row = (name: string, experiment: MatchSpec, target?: Target): Row =>
    rowOf(name, warmed(ourTable(experiment)), ['poker-ts', pokerTs], target);
  const sweepOf = (factors: number[]): Table =>
    warmed(ourTable(gen3Sweep('postflop.call_base', factors, {})));
  return [
    { name: 'poker-ts, random policy', cost: secondsPerHand(pokerTs, ROUNDS * ROUND_SECONDS) },
    row('6 random, no luck correction', tableOf(['random'], { luckCorrection: false })),
    row('3 Gen 2 V4, 3 Gen 1', tableOf(['cash_gen2_v4', 'cash_gen1'])),
    row('2 each of Gen 3, 2 and 1', tableOf(GENERATIONS), { speed: 0.2 }),
    rowOf(
      '6 cash_cfr',
      warmed(ourTable(tableOf(['cash_cfr']))),
      ['6 Gen 3', warmed(ourTable(tableOf(['cash_gen3'])))],
      { speed: 1 },
    ),
    rowOf(
      'sweep of call_base, 9 points',
      sweepOf([0.8, 0.85, 0.9, 0.95, 1, 1.05, 1.1, 1.15, 1.2]),
      ['1 point', sweepOf([1.1])],
      { growth: 2.5 },
    ),
  ];
}

console.log(JSON.stringify({ rows: measure() }));
