import { parseCards, parseHolding, unseenCards, type Card } from '../../../../engine/cards/card.ts';
import { drawsOf } from '../../../../engine/cards/draws.ts';
import { handLabelOf } from '../../../../engine/cards/hand-label.ts';
import type { Ev } from '../../../../engine/grid/evs/ev-tally.ts';
import type { OpenedGrid } from '../../../../engine/grid/protocol/read-document.ts';
import type { GridAction, GridCell, GridCombo } from '../../../../engine/grid/protocol/response.ts';
import { sum } from '../../../../engine/math/sum.ts';
import { CLASS_COMBOS, comboOf, HOLDINGS, type Combo } from '../../../../engine/ranges/combos.ts';
import { colorsOf, labelOf } from './action-looks.ts';
import type { Row, Sheet } from './sheet.ts';

type Entry = Omit<GridCombo, 'combo'>;

/** Throws an InputError if the file's board is not made of cards. */
export function fileSheetOf({ grid, board: written }: OpenedGrid): Sheet {
  const board = written ? parseCards(written.join(' ')) : boardImpliedBy(grid.hands);
  const entries = new Map(
    grid.hands
      .flatMap((cell, index) => entriesOf(cell, CLASS_COMBOS[index]))
      .filter(([combo]) => !HOLDINGS[combo].some((card) => board.includes(card))),
  );
  const everyAction = [...entries.values()].flatMap(({ actions }) => actions);
  const names = [...new Set(everyAction.map(({ actionName }) => actionName))].sort(byAggression);
  const colors = colorsOf(names);
  const find = (combo: Combo, name: string): GridAction | undefined =>
    entries.get(combo)?.actions.find(({ actionName }) => actionName === name);
  // Some programs count reach in other units than probability.
  const fullReach = Math.max(1, ...Array.from(entries.values(), ({ reach }) => reach));

  const rowOf = ([combo, { reach }]: [Combo, Entry]): Row => ({
    combo,
    reach: reach / fullReach,
    mix: names.map((name) => find(combo, name)?.probability ?? 0),
    ...(board.length >= 3 && {
      madeHand: handLabelOf(HOLDINGS[combo], board),
      draws: drawsOf(HOLDINGS[combo], board),
    }),
  });
  return {
    board,
    actions: names.map((name, index) => ({ label: labelOf(name), color: colors[index] })),
    rows: Array.from(entries, rowOf).sort((one, other) => one.combo - other.combo),
    evOf(combo, index) {
      if (index === undefined) return mixedEv(entries.get(combo)?.actions ?? []);
      const action = find(combo, names[index]);
      return action && mixedEv([{ ...action, probability: 1 }]);
    },
  };
}

/** Where a file says nothing of single combos, each is taken to play as its cell does. */
function entriesOf(cell: GridCell, members: readonly Combo[]): [Combo, Entry][] {
  const actions = cell.actions.length > 0 ? cell.actions : actionsBySlot(cell);
  if (cell.combos.length === 0) {
    return actions.length === 0 ? [] : members.map((one) => [one, { reach: cell.reach, actions }]);
  }
  return cell.combos.map((entry) => [
    comboOf(...parseHolding(entry.combo)),
    entry.actions.length > 0 ? entry : { ...entry, actions },
  ]);
}

function actionsBySlot({ strategy }: GridCell): GridAction[] {
  const nameOf = (slot: number): string =>
    ({ 0: 'fold', 1: 'call', 10: 'allin' })[slot] ?? `raise size ${slot - 1}`;
  return strategy.flatMap((probability, slot) =>
    probability > 0 ? { actionName: nameOf(slot), probability, ev: null } : [],
  );
}

/** V1 names no board, but leaves out the combos that it blocks. */
function boardImpliedBy(cells: readonly GridCell[]): Card[] {
  const held = cells.flatMap(({ combos }) => combos.flatMap(({ combo }) => parseHolding(combo)));
  const missing = unseenCards(held).reverse();
  return missing.length >= 3 && missing.length <= 5 ? missing : [];
}

function byAggression(one: string, other: string): number {
  const rankOf = (name: string): number => {
    if (/^fold/i.test(name)) return -2;
    if (/^(check|call)/i.test(name)) return -1;
    return /^all/i.test(name) ? Number.MAX_VALUE : Number(/\d+(\.\d+)?/.exec(name)?.[0] ?? 0);
  };
  return rankOf(one) - rankOf(other);
}

/** The actions' errors may be related, so they are added. It is NaN where the file gives none. */
function mixedEv(actions: readonly GridAction[]): Ev | undefined {
  const taken = actions.filter(({ probability }) => probability > 0);
  if (taken.length === 0 || taken.some(({ ev }) => ev === null)) return undefined;
  return {
    mean: sum(taken.map(({ probability, ev }) => probability * (ev ?? NaN))),
    stdErr: sum(taken.map(({ probability, evStdErr }) => probability * (evStdErr ?? NaN))),
  };
}
