import type { FlopReport, TextureRow } from '../grid/flops/flop-report.ts';
import { ACTION_CLASS_IDS, ACTION_CLASSES, type ActionClass } from '../grid/flops/textures.ts';
import { formatLines } from './csv.ts';
import { formatCount } from './numbers.ts';
import type { Table } from './tables.ts';

/** Those that the bot takes on some flop. */
export const actionsIn = ({ flops }: FlopReport): ActionClass[] =>
  ACTION_CLASS_IDS.filter((id) => flops.some(({ actions }) => actions[id] > 0));

export function describeFlops({ bot, flops, isSample }: FlopReport): string {
  const count = formatCount(flops.length);
  return isSample
    ? `${bot} on a sample of ${count} flops, with 95% intervals`
    : `${bot} on all ${count} flops, weighted by how often each comes`;
}

export function formatAction(
  { actions, actionsCi95 }: Pick<TextureRow, 'actions' | 'actionsCi95'>,
  id: ActionClass,
): string {
  const percent = `${(100 * actions[id]).toFixed(1)}%`;
  if (!actionsCi95) return percent;
  const margin = Math.max(actions[id] - actionsCi95[id][0], actionsCi95[id][1] - actions[id]);
  return `${percent} ± ${(Math.ceil(1000 * margin) / 10).toFixed(1)}`;
}

export function texturesTable(report: FlopReport): Table {
  const used = actionsIn(report);
  return {
    header: ['Texture', 'Flops', ...used.map((id) => ACTION_CLASSES[id])],
    rows: report.textures.map((row) => [
      row.texture,
      formatCount(row.flops),
      ...used.map((id) => formatAction(row, id)),
    ]),
    textColumns: 1,
  };
}

export const flopsCsv = ({ flops }: FlopReport): string =>
  formatLines([
    ['flop', 'weight', 'combos', ...ACTION_CLASS_IDS],
    ...flops.map(({ flop, weight, combos, actions }) => [
      flop,
      weight,
      combos,
      ...ACTION_CLASS_IDS.map((id) => actions[id]),
    ]),
  ]);
