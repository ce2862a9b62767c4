// Prints the table in docs/figures.md: how often the errors of a default grid hold.
// Usage: npx tsx scripts/grid-coverage.ts [BOT...]
import { buildResponse } from '../engine/grid/protocol/build-response.ts';
import { roundsFor } from '../engine/grid/evs/ev-rounds.ts';
import { type EvTally, mergeTallies } from '../engine/grid/evs/ev-tally.ts';
import { parseRequest } from '../engine/grid/protocol/request.ts';
import type { GridAction, GridResponse, Valued } from '../engine/grid/protocol/response.ts';
import { GRID_TASKS } from '../src/host/tasks/grid-tasks.ts';
import { combosOf, requestFor, seatBot } from '../test-support/grids.ts';

/** Each run is held against all the others together. */
const RUNS = 10;
/** The others have an error too: this much wider is that of the gap to them. */
const WIDENING = Math.sqrt(RUNS / (RUNS - 1));

/** None of these was used to choose the constants of engine/grid/evs/ev-errors.ts. */
const SPOTS: readonly [name: string, line: string, seats: number][] = [
  ['Preflop, facing a raise', 'r300', 2],
  ['Flop, facing a bet', 'r250 c Qd7d6s c r250', 2],
  ['Six seats, first in from the hijack', 'f', 6],
  ['Turn, facing a bet', 'r250 c Ac9s5s c c Td r350', 2],
  ['Three-way turn', 'r250 c c Jh8c3h c c c Qc', 3],
  ['Three-way river', 'r250 c c Ts6s2d c c c Kd c c c 7s', 3],
];
const FIELDS = {
  ev_samples: undefined,
  ev_seed: 2001,
  strategy_profile_config: { show_labels: true },
};

type Runs = { readonly own: GridResponse; readonly others: GridResponse }[];

function runsOf(name: string, line: string, seats: number): Runs {
  const { bot, context } = seatBot(name);
  const spot = { bot, request: requestFor(line, FIELDS, { seats }) };
  const query = parseRequest(spot.request);
  const rounds = roundsFor(query.hand);
  const chunk = GRID_TASKS.gridChunk(spot, context);
  const gridOf = (tally: EvTally): GridResponse => buildResponse(query, chunk, tally);
  const tallies = Array.from({ length: RUNS }, (_, run) => {
    const request = { ...spot.request, ev_seed: FIELDS.ev_seed + run };
    return GRID_TASKS.gridEvs({ bot, request, firstRound: 0, rounds }, context);
  });
  return tallies.map((tally, run) => ({
    own: gridOf(tally),
    others: gridOf(tallies.toSpliced(run, 1).reduce(mergeTallies)),
  }));
}

/** In standard errors. What is sure and right, such as a fold, would only flatter the count. */
function gapsOf(runs: Runs, valuesOf: (grid: GridResponse) => Valued[]): number[] {
  return runs.flatMap(({ own, others }) => {
    const truths = valuesOf(others);
    return valuesOf(own).flatMap(({ ev, evStdErr }, index) => {
      const gap = Math.abs((ev ?? NaN) - (truths[index].ev ?? NaN));
      const isCounted = evStdErr === 0 ? gap > 1e-6 : !Number.isNaN(gap);
      return isCounted ? gap / (WIDENING * (evStdErr ?? Infinity)) : [];
    });
  });
}

const comboActions = (grid: GridResponse): GridAction[] =>
  combosOf(grid).flatMap(({ actions }) => actions);

const cellActions = (grid: GridResponse): GridAction[] =>
  grid.hands.flatMap(({ actions }) => actions);

/** The labels that each run gives to the actions which the others rank first. */
function labelsOfBest(runs: Runs): (string | undefined)[] {
  return runs.flatMap(({ own, others }) => {
    const truths = comboActions(others);
    return comboActions(own).flatMap(({ action_quality }, index) =>
      truths[index].ev_rank === 1 ? action_quality : [],
    );
  });
}

function percentOf<Case>(cases: readonly Case[], holds: (one: Case) => boolean): string {
  return `${((100 * cases.filter(holds).length) / cases.length).toFixed(1)}%`;
}

const bots = process.argv.length > 2 ? process.argv.slice(2) : ['cash_gen3', 'cash_gen1'];
for (const bot of bots) {
  for (const [name, line, seats] of SPOTS) {
    const runs = runsOf(bot, line, seats);
    const [combos, cells] = [comboActions, cellActions].map((valuesOf) => gapsOf(runs, valuesOf));
    const row = [
      `\`${bot}\``,
      name,
      percentOf(combos, (gap) => gap <= 2),
      percentOf(cells, (gap) => gap <= 2),
      percentOf(combos, (gap) => gap > 4),
      percentOf(labelsOfBest(runs), (label) => label === 'best' || label === 'close'),
    ];
    console.log(`| ${row.join(' | ')} |`);
  }
}
