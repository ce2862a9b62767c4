import { formatCount, formatShare, formatSigned, formatWithMargin } from '../reports/numbers.ts';
import { STYLE_LABELS, type Table } from '../reports/tables.ts';
import { STYLE_STATS, type StyleStat } from '../stats/play-style.ts';
import type { ComparisonRow, ComparisonSplit } from './comparison-tally.ts';
import type { Fit } from './fit/fit-bot.ts';
import type { PlayerSummary, Style } from './player-tally.ts';

type Named = PlayerSummary & { readonly name: string };

export const ROUGH_MARK = '*';

const shareIn = ({ stats, statsCi95 }: Style, stat: StyleStat): string =>
  formatShare(stats[stat], statsCi95[stat]);

function formatWinRate({ bbPer100, ci95, fewLargePots }: PlayerSummary): string {
  const rate = formatWithMargin(bbPer100 ?? NaN, ci95 ?? [-Infinity, Infinity], 1);
  return `${bbPer100 === null ? formatSigned(NaN) : rate}${fewLargePots ? ROUGH_MARK : ' '}`;
}

/** Two, since all the columns are too wide for a terminal. */
export function playerTables(players: readonly Named[]): Table[] {
  const [preflop, postflop] = [STYLE_STATS.slice(0, 3), STYLE_STATS.slice(3)];
  const labels = (stats: readonly StyleStat[]): string[] => stats.map((stat) => STYLE_LABELS[stat]);
  return [
    {
      header: ['Player', 'Hands', 'bb/100', ...labels(preflop)],
      rows: players.map((one) => [
        one.name,
        formatCount(one.hands),
        formatWinRate(one),
        ...preflop.map((stat) => shareIn(one, stat)),
      ]),
      textColumns: 1,
    },
    {
      header: ['Player', ...labels(postflop)],
      rows: players.map((one) => [one.name, ...postflop.map((stat) => shareIn(one, stat))]),
      textColumns: 1,
    },
  ];
}

const SPLIT_LABELS: Readonly<Record<ComparisonSplit, string>> = {
  street: 'Street',
  position: 'Position',
  played: 'The player chose to',
  rule: "The bot's rule",
};

export function comparisonTable<Hand>(
  split: ComparisonSplit,
  rows: readonly ComparisonRow<Hand>[],
  nameOf: (hand: Hand) => string,
): Table {
  return {
    header: [SPLIT_LABELS[split], 'Decisions', 'Agreement', 'Differences', 'For example'],
    rows: rows.map(({ name, decisions, agreement, agreementCi95, differences, examples }) => [
      name,
      formatCount(decisions),
      formatShare(agreement, agreementCi95),
      formatCount(Math.round(differences)),
      examples.length === 0 ? '' : nameOf(examples[0].hand),
    ]),
    textColumns: 1,
  };
}

export function fitTable({ recorded, fitted }: Fit): Table {
  return {
    header: ['Statistic', 'Chances', 'Recorded', 'Fitted bot', 'Points off'],
    rows: STYLE_STATS.map((stat) => [
      STYLE_LABELS[stat],
      formatCount(recorded.chances[stat]),
      shareIn(recorded, stat),
      shareIn(fitted, stat),
      formatSigned(100 * ((fitted.stats[stat] ?? NaN) - (recorded.stats[stat] ?? NaN)), 1),
    ]),
    textColumns: 1,
  };
}
