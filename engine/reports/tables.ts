import type { Split } from '../experiments/tally/causes.ts';
import { STYLE_STATS, type StyleStat } from '../stats/play-style.ts';
import {
  type BehaviourDiff,
  type PlayerResult,
  rateOf,
  type SweepResults,
  type WinRate,
} from '../experiments/results/results.ts';
import {
  formatCount,
  formatFactor,
  formatInterval,
  formatShare,
  formatSigned,
  formatWithMargin,
} from './numbers.ts';
import { type Units, unitsOf } from './units.ts';
import { verdictLabel } from './verdict.ts';

/** Text that is ready to show, in a terminal or in a report. */
export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many columns at the left hold names; the rest hold numbers. */
  readonly textColumns: number;
}

export const STYLE_LABELS: Readonly<Record<StyleStat, string>> = {
  vpip: 'VPIP',
  pfr: 'PFR',
  threeBet: '3-bet',
  continuationBet: 'Continuation bet',
  foldToContinuationBet: 'Fold to continuation bet',
  aggression: 'Aggression',
  wentToShowdown: 'Went to showdown',
  wonAtShowdown: 'Won at showdown',
};

export const formatRate = (rate: WinRate, digits?: number): string =>
  formatWithMargin(rateOf(rate), rate.ci95, digits);

export function pointsTable(results: SweepResults): Table {
  const paths = Object.keys(results.ownValues);
  const { rate, trials } = unitsOf(results);
  return {
    header: [
      ...paths,
      'Delta',
      '95% interval',
      'Verdict',
      `Changed ${trials}`,
      'Raw delta',
      rate,
      `Raw ${rate}`,
    ],
    rows: results.points.map((point) => [
      ...paths.map((path) => String(point.values[path])),
      formatSigned(point.delta),
      formatInterval(point.deltaCi95),
      verdictLabel(point),
      formatCount(point.changedHands),
      formatWithMargin(point.rawDelta.delta, point.rawDelta.deltaCi95),
      formatRate(point),
      formatRate(point.raw),
    ]),
    textColumns: paths.length,
  };
}

export function playersTable(players: readonly PlayerResult[], { rate }: Units): Table {
  return {
    header: ['Player', 'Seats', rate, '95% interval', `Raw ${rate}`, 'Variance cut'],
    rows: players.map((player) => [
      player.name,
      String(player.seats),
      formatSigned(rateOf(player)),
      formatInterval(player.ci95),
      formatRate(player.raw),
      formatFactor(player.varianceReduction),
    ]),
    textColumns: 1,
  };
}

const SPLIT_LABELS: Readonly<Record<Split, string>> = {
  rule: 'Rule (reference → point)',
  street: 'Street',
  position: 'Position',
};

const EXAMPLES_SHOWN = 3;

export function diffTable(diff: BehaviourDiff, split: Split, { trials }: Units): Table {
  return {
    header: [SPLIT_LABELS[split], 'Delta', '95% interval', `Changed ${trials}`, 'For example'],
    rows: diff[split].map(({ cause, delta, deltaCi95, changedHands, examples }) => [
      cause,
      formatSigned(delta),
      formatInterval(deltaCi95),
      formatCount(changedHands),
      examples
        .slice(0, EXAMPLES_SHOWN)
        .map(({ tournament, hand }) => (tournament ? `#${tournament}-${hand}` : `#${hand}`))
        .join(' '),
    ]),
    textColumns: 1,
  };
}

/** One column for each player. */
export function styleTable(players: readonly PlayerResult[]): Table {
  const row = (label: string, cellOf: (player: PlayerResult) => string): string[] => [
    label,
    ...players.map(cellOf),
  ];
  return {
    header: row('Statistic', ({ name }) => name),
    rows: [
      ...STYLE_STATS.map((stat) =>
        row(STYLE_LABELS[stat], (one) => formatShare(one.stats[stat], one.statsCi95[stat])),
      ),
      row('Decisions', ({ decisions }) => formatCount(decisions)),
      row('Made legal', ({ clamped }) => formatCount(clamped)),
      row('No strategy applied', ({ undecided }) => formatCount(undecided)),
    ],
    textColumns: 1,
  };
}

export function positionsTable(players: readonly PlayerResult[]): Table {
  const names = new Set(players.flatMap((one) => one.positions.map(({ position }) => position)));
  const cellOf = ({ positions }: PlayerResult, name: string): string => {
    const rate = positions.find(({ position }) => position === name);
    return rate ? formatRate(rate, 1) : '';
  };
  return {
    header: ['Position', ...players.map(({ name }) => name)],
    rows: [...names].map((name) => [name, ...players.map((player) => cellOf(player, name))]),
    textColumns: 1,
  };
}

/** Of tournaments. One column for each player. */
export function placesTable(players: readonly PlayerResult[]): Table {
  const rows = (players.at(0)?.places ?? []).map(({ place }, at) => [
    `Place ${place}`,
    ...players.map(({ places = [] }) => formatShare(places[at].share, places[at].ci95)),
  ]);
  const prizes = players.map((one) =>
    formatShare(one.prizeShare ?? null, one.prizeShareCi95 ?? null),
  );
  return {
    header: ['Finish', ...players.map(({ name }) => name)],
    rows: [['Prize share', ...prizes], ...rows],
    textColumns: 1,
  };
}

export function rulesTable(players: readonly PlayerResult[]): Table {
  const names = new Set(players.flatMap(({ rules }) => rules.map(({ rule }) => rule)));
  const countOf = ({ rules }: PlayerResult, name: string): string =>
    formatCount(rules.find(({ rule }) => rule === name)?.count ?? 0);
  return {
    header: ['Rule', ...players.map(({ name }) => name)],
    rows: [...names].map((name) => [name, ...players.map((player) => countOf(player, name))]),
    textColumns: 1,
  };
}

/** A sweep's table has no room for these counts, and they usually point to a fault in the bot. */
export function eventNotes({ points }: SweepResults): string[] {
  const clamped = Math.max(...points.map((point) => point.clamped));
  const undecided = Math.max(...points.map((point) => point.undecided));
  if (clamped === 0 && undecided === 0) return [];
  return [
    `At any one point, up to ${formatCount(clamped)} actions were made legal and ` +
      `${formatCount(undecided)} decisions had no applicable strategy.`,
  ];
}
