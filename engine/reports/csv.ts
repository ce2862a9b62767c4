import { csvFormatRows } from 'd3-dsv';
import {
  rateOf,
  type CommonResults,
  type ExternalConduct,
  type MatchResults,
  type PlayerResult,
  type PointResult,
  type SweepResults,
} from '../experiments/results/results.ts';
import { sum } from '../math/sum.ts';
import { STYLE_STATS } from '../stats/play-style.ts';
import { unitsOf } from './units.ts';

export type Cell = string | number | boolean | null | undefined;

/** Column names with their values. */
export type Row = [string, Cell][];

/** One row for each point of a sweep, or each player of a simulation, at full precision. */
export function matchCsv(
  results: MatchResults,
  moreOf: (point: PointResult) => Row = () => [],
): string {
  const endOf = (name: string): Row => [...runColumns(results), ...faultColumns(results, name)];
  const rows: Row[] =
    results.kind === 'sweep'
      ? results.points.map((point) => [
          ...pointRow(point),
          ...rateRow(point),
          ...endOf(point.name),
          ...confirmationColumns(results, point),
          ...moreOf(point),
        ])
      : results.players.map((player) => [
          ['name', player.name],
          ...rateRow(player),
          ...endOf(player.name),
        ]);
  return formatRows(rows[0], rows);
}

export function runColumns(results: CommonResults): Row {
  return [
    [unitsOf(results).trials, results.hands],
    ['seed', results.seed],
    ['signature', results.signature],
  ];
}

export function formatRows(columns: Row, rows: readonly Row[]): string {
  return formatLines([
    columns.map(([name]) => name),
    ...rows.map((row) => row.map(([, cell]) => cell)),
  ]);
}

export function formatLines(lines: readonly (readonly Cell[])[]): string {
  return `${csvFormatRows(lines.map((cells) => cells.map(formatCell)))}\n`;
}

function pointRow(point: PointResult): Row {
  return [
    ...Object.entries(point.values),
    ...estimateColumns('delta', point.delta, point.deltaCi95),
    ['verdict', point.verdict],
    ['changedHands', point.changedHands],
    ['fewChanges', point.fewChanges],
  ];
}

/** Filled only in the row of the point that was played again. */
function confirmationColumns({ confirmation }: SweepResults, { key }: PointResult): Row {
  const own = confirmation?.point === key ? confirmation : undefined;
  return [
    ...estimateColumns('confirmationDelta', own?.delta, own?.deltaCi95 ?? null),
    ['confirmationHands', own?.hands],
    ['confirmed', own?.confirmed],
  ];
}

function rateRow(player: PlayerResult): Row {
  const {
    seats,
    roi,
    ci95,
    raw,
    stats,
    statsCi95,
    prizeShare,
    prizeShareCi95,
    places = [],
  } = player;
  const [name, rawName] = roi === undefined ? ['bbPer100', 'rawBbPer100'] : ['roi', 'rawRoi'];
  return [
    ['seats', seats],
    ...estimateColumns(name, rateOf(player), ci95),
    ...estimateColumns(rawName, rateOf(raw), raw.ci95),
    ...(prizeShareCi95 ? estimateColumns('prizeShare', prizeShare, prizeShareCi95) : []),
    ...places.flatMap((one) => estimateColumns(`place${one.place}`, one.share, one.ci95)),
    ...STYLE_STATS.flatMap((stat) => estimateColumns(stat, stats[stat], statsCi95[stat])),
  ];
}

/** Only in a run with external bots: the row's own faults, and everyone else's. */
function faultColumns({ external }: MatchResults, name: string): Row {
  if (external === undefined) return [];
  const faultsOf = (rows: readonly ExternalConduct[]): number =>
    sum(rows.map((one) => one.timeouts + one.crashes + one.badMessages + one.illegalActions));
  const isOwn = (one: ExternalConduct): boolean => one.name === name;
  return [
    ['faults', faultsOf(external.filter(isOwn))],
    ['faultsOfOthers', faultsOf(external.filter((one) => !isOwn(one)))],
  ];
}

export function estimateColumns(
  name: string,
  value: Cell,
  interval: readonly number[] | null,
): Row {
  return [
    [name, value],
    [`${name}Low`, interval?.[0]],
    [`${name}High`, interval?.[1]],
  ];
}

function formatCell(cell: Cell): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? String(cell) : '';
  // A spreadsheet would run text that starts like a formula; the apostrophe keeps it text.
  return String(cell ?? '').replace(/^\s*[=+\-@]/, "'$&");
}
