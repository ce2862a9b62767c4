import type { Card } from '../../../../engine/cards/card.ts';
import { blendEvs, type Ev } from '../../../../engine/grid/evs/ev-tally.ts';
import { liveCombos } from '../../../../engine/grid/reading.ts';
import { clamp } from '../../../../engine/math/portable.ts';
import { sum } from '../../../../engine/math/sum.ts';
import { CLASS_COMBOS, type Combo } from '../../../../engine/ranges/combos.ts';
import { formatSigned } from '../../../../engine/reports/numbers.ts';
import { PROBABILITY_TOLERANCE } from '../../../../engine/strategy/policy.ts';
import { heatColor, type Band, type CellLook } from '../../components/cell-look.ts';
import { formatCombos, formatError, formatEv, formatNumber, formatPercent } from './figures.ts';
import { bandsOf, meanMix, totalReach, type Row, type Sheet } from './sheet.ts';

/** One layer of the grid, as both the window and an exported image draw it. */
export interface Picture {
  readonly cells: readonly CellLook[];
  readonly legend: readonly { readonly color: string; readonly label: string }[];
  readonly caption: string;
}

/** The sheet's rows that pass the filter. */
interface Subject<Needed = Sheet> {
  readonly sheet: Needed;
  readonly rows: readonly Row[];
}

type OnBoard = Subject<Pick<Sheet, 'board'>>;
type Paint = Omit<CellLook, 'height'>;

const nothing = (description: string): CellLook => ({ bands: [], height: 0, description });
const solid = (color: string): Band[] => [{ color, share: 1 }];

export function blankPicture(caption: string): Picture {
  return { cells: CLASS_COMBOS.map(() => nothing('no figure')), legend: [], caption };
}

export function strategyPicture(subject: Subject): Picture {
  const { sheet } = subject;
  const cells = cellsOf(subject, (rows) => {
    const mix = meanMix(sheet, rows);
    return { bands: bandsOf(sheet, mix), description: describeMix(sheet, mix) };
  });
  return { cells, legend: sheet.actions, caption: 'Width is frequency, and height is reach' };
}

const OTHER_DIFFERENCES = [
  { label: 'Other size', color: 'var(--grid-resized)' },
  { label: 'Left the range earlier', color: 'var(--grid-left)' },
  { label: 'New to the range', color: 'var(--grid-joined)' },
];

/** Of all that either bot brings here: what it now does instead, and then `OTHER_DIFFERENCES`. */
function differenceOf({ reach, otherReach = reach, flip, mix, ...row }: Row): Row {
  const [common, whole] = [Math.min(reach, otherReach), Math.max(reach, otherReach)];
  const changes = [...(flip?.gains ?? mix.map(() => 0)), flip?.resized ?? 0];
  const parts = [...changes.map((share) => share * common), otherReach - common, reach - common];
  return { ...row, reach: whole, mix: parts.map((part) => part / (whole || 1)) };
}

export function differencePicture(subject: Subject, otherName: string): Picture {
  const sheet = { ...subject.sheet, actions: [...subject.sheet.actions, ...OTHER_DIFFERENCES] };
  const all = subject.rows.map(differenceOf);
  const cells = cellsOf({ sheet, rows: all }, (rows) => {
    const changes = meanMix(sheet, rows);
    if (sum(changes) < PROBABILITY_TOLERANCE) return { bands: [], description: 'no difference' };
    const figure = formatPercent(sum(changes), 0);
    const description = `${figure} differs, moving to ${describeMix(sheet, changes)}`;
    return { bands: bandsOf(sheet, changes), figure, description };
  });
  const shares = meanMix(sheet, all);
  return {
    cells: cells.map((cell) => (cell.figure ? cell : nothing(cell.description))),
    legend: sheet.actions.filter((_, index) => shares[index] > 0),
    caption: `Share that differs from ${otherName}`,
  };
}

/** An EV is unsettled while its interval reaches further than this, and than half of it. */
const SETTLED_MARGIN = 0.25;

/**
 * `action` is an index into the sheet's actions; without it, the EV is of the bot's own mix. A cell has
 * the colour of the value nearest zero in its interval, so that noise paints nothing.
 */
export function evPicture(subject: Subject, action: number | undefined, caption: string): Picture {
  const evOf = (rows: readonly Row[]): Ev | undefined =>
    blend(rows, (combo) => subject.sheet.evOf(combo, action));
  const sureOf = ({ mean, stdErr }: Ev): number => mean - clamp(mean, -2 * stdErr, 2 * stdErr);
  const sures = rowsByCell(subject.rows)
    .flatMap((rows) => evOf(rows) ?? [])
    .map(sureOf);
  const limit = Math.max(0.01, ...sures.map(Math.abs));
  // A few very strong hands would otherwise leave all the rest grey.
  const colorOf = (mean: number): string =>
    heatColor(Math.sign(mean) * Math.sqrt(Math.abs(mean) / limit));
  const cells = cellsOf(subject, (rows) => {
    const ev = evOf(rows);
    if (!ev) return undefined;
    const isUnsettled = 2 * ev.stdErr > Math.max(SETTLED_MARGIN, Math.abs(ev.mean) / 2);
    return {
      bands: solid(colorOf(sureOf(ev))),
      figure: formatSigned(ev.mean, Math.abs(ev.mean) < 10 ? 1 : 0) + (isUnsettled ? '?' : ''),
      margin: formatError(ev.stdErr, 1),
      isUnsettled,
      description: `${formatEv(ev)} BB${isUnsettled ? ', not yet settled' : ''}`,
    };
  });
  const legend = [-limit, -limit / 4, 0, limit / 4, limit].map((mean) => ({
    color: colorOf(mean),
    label: formatSigned(mean, 1),
  }));
  return { cells, legend, caption };
}

/** `lossOf` is in big blinds. */
export function lossPicture(subject: Subject, lossOf: (row: Row) => number | undefined): Picture {
  const losses = new Map(subject.rows.map((row) => [row.combo, lossOf(row)]));
  const meanOf = (rows: readonly Row[]): number | undefined =>
    blend(rows, (combo) => {
      const mean = losses.get(combo);
      return mean === undefined ? undefined : { mean, stdErr: 0 };
    })?.mean;
  const limit = Math.max(0.1, ...rowsByCell(subject.rows).map((rows) => meanOf(rows) ?? 0));
  const colorOf = (loss: number): string => heatColor(-Math.sqrt(loss / limit));
  const cells = cellsOf(subject, (rows) => {
    const loss = meanOf(rows);
    if (loss === undefined) return undefined;
    const figure = loss < 0.05 ? undefined : loss.toFixed(loss < 10 ? 1 : 0);
    return { bands: solid(colorOf(loss)), figure, description: `loses ${loss.toFixed(2)} BB` };
  });
  const legend = [0, limit / 4, limit].map((loss) => ({
    color: colorOf(loss),
    label: formatNumber(loss, 2),
  }));
  return { cells, legend, caption: 'Big blinds given up to the best action, against the solution' };
}

/** With `isCentred`, a half is neutral and less is bad; otherwise zero is neutral. */
export function sharePicture(
  subject: OnBoard,
  shareOf: (combo: Combo) => Ev | undefined,
  { caption, isCentred }: { caption: string; isCentred: boolean },
): Picture {
  const colorOf = (share: number): string =>
    heatColor(isCentred ? 2 * share - 1 : Math.sqrt(share));
  const cells = cellsOf(subject, (rows) => {
    const share = blend(rows, shareOf);
    if (!share) return undefined;
    const margin = formatError(100 * share.stdErr, 1);
    return {
      bands: solid(colorOf(share.mean)),
      figure: formatPercent(share.mean, 0),
      margin,
      description: `${formatPercent(share.mean)} ${margin}`.trim(),
    };
  });
  const legend = [0, 0.25, 0.5, 0.75, 1].map((share) => ({
    color: colorOf(share),
    label: formatPercent(share),
  }));
  return { cells, legend, caption };
}

/** A range of weights from 0 to 1, each cell filled to its mean weight. */
export function weightCells(weights: ArrayLike<number>, known: readonly Card[]): CellLook[] {
  const live = new Set(liveCombos(known));
  return CLASS_COMBOS.map((combos) => {
    const members = combos.filter((combo) => live.has(combo));
    if (members.length === 0) return nothing('blocked');
    const height = sum(members.map((combo) => weights[combo])) / members.length;
    if (height === 0) return nothing('not in the range');
    const weight = formatPercent(height, 0);
    const figure = height < 1 ? weight : undefined;
    return { bands: solid('var(--grid-high)'), height, figure, description: `weight ${weight}` };
  });
}

/** The reach that fills a cell. Deep in a line all of it may be small, and must still be seen. */
export const fullReachOf = (rows: readonly Row[]): number =>
  Math.max(0, ...rows.map(({ reach }) => reach)) || 1;

function rowsByCell(rows: readonly Row[]): Row[][] {
  const byCombo = new Map(rows.filter(({ reach }) => reach > 0).map((row) => [row.combo, row]));
  return CLASS_COMBOS.map((combos) => combos.flatMap((combo) => byCombo.get(combo) ?? []));
}

function cellsOf(subject: OnBoard, paint: (rows: readonly Row[]) => Paint | undefined): CellLook[] {
  const live = new Set(liveCombos(subject.sheet.board));
  const fullReach = fullReachOf(subject.rows);
  return rowsByCell(subject.rows).map((rows, cell) => {
    const size = CLASS_COMBOS[cell].filter((combo) => live.has(combo)).length;
    if (rows.length === 0) return nothing(size === 0 ? 'blocked' : 'no combos');
    const look = paint(rows);
    if (!look) return nothing('no figure');
    const reach = totalReach(rows);
    const isMarked = rows.some(({ flip }) => flip?.isSizeOnly === false);
    const description = `${look.description}; ${formatCombos(reach)}${isMarked ? '; flipped' : ''}`;
    return { isMarked, ...look, height: reach / size / fullReach, description };
  });
}

function blend(rows: readonly Row[], valueOf: (combo: Combo) => Ev | undefined): Ev | undefined {
  const known = rows.flatMap(({ combo, reach }) => {
    const value = valueOf(combo);
    return value ? { ...value, reach } : [];
  });
  const total = sum(known.map(({ reach }) => reach));
  if (total === 0) return undefined;
  return blendEvs(
    known,
    known.map(({ reach }) => reach / total),
  );
}

export function describeMix({ actions }: Sheet, mix: readonly number[]): string {
  const parts = actions.map(({ label }, index) => `${formatPercent(mix[index])} ${label}`);
  return parts.filter((_, index) => mix[index] > 0).join(', ');
}
