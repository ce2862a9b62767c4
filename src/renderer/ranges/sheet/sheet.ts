import type { Card } from '../../../../engine/cards/card.ts';
import { handLabelOf, type HandLabel } from '../../../../engine/cards/hand-label.ts';
import { evOf, type Ev, type EvTally } from '../../../../engine/grid/evs/ev-tally.ts';
import { Menu } from '../../../../engine/grid/menu.ts';
import { wordingOf } from '../../../../engine/grid/protocol/action-wording.ts';
import type { ComboReading, GridChunk } from '../../../../engine/grid/reading.ts';
import { sum } from '../../../../engine/math/sum.ts';
import { HOLDINGS, type Combo } from '../../../../engine/ranges/combos.ts';
import {
  PROBABILITY_TOLERANCE,
  probabilityOf,
  sameDistribution,
  type Policy,
} from '../../../../engine/strategy/policy.ts';
import { aggressionOf, type Action } from '../../../../engine/table/action.ts';
import type { TableView } from '../../../../engine/table/table-view.ts';
import type { Band } from '../../components/cell-look.ts';
import { colorsOf, labelOf } from './action-looks.ts';

const LEAST_SOLVED_DIFFERENCE = 0.02;

export interface SheetAction {
  readonly label: string;
  readonly color: string;
  /** Absent in a file, whose line cannot be walked. */
  readonly action?: Action;
}

interface Flip {
  readonly was: Policy;
  /** For each of the sheet's actions, what it has gained from other kinds of action. */
  readonly gains: readonly number[];
  /** The share that raises in both, but to other sizes. */
  readonly resized: number;
  readonly isSizeOnly: boolean;
}

export interface Row extends Omit<ComboReading, 'policy'> {
  /** The probability of each of the sheet's actions. */
  readonly mix: readonly number[];
  readonly policy?: Policy;
  /** From the flop on. */
  readonly madeHand?: HandLabel;
  /** Present if the bot compared with plays this combo differently. */
  readonly flip?: Flip;
  /** Of the bot compared with. */
  readonly otherReach?: number;
}

/** A grid as the viewer shows it, whether a bot was asked or a file was opened. */
export interface Sheet {
  readonly board: readonly Card[];
  readonly actions: readonly SheetAction[];
  readonly rows: readonly Row[];
  /** Of an action by its index, or without one of the combo's own mix. */
  readonly evOf: (combo: Combo, action?: number) => Ev | undefined;
}

interface Findings extends Pick<GridChunk, 'readings' | 'isClosed'> {
  /** Of the bot compared with. */
  readonly others?: readonly ComboReading[];
  /** Asked late, so that a sheet need not be rebuilt for each round. */
  readonly tally?: () => EvTally | undefined;
}

export function sheetOf(table: TableView, findings: Findings): Sheet {
  const { readings, isClosed, others = [], tally } = findings;
  // In the order of the worker's own menu, so that both merge the same sizes.
  const ordered = readings.toSorted((one, other) => one.combo - other.combo);
  const policies = ordered.map(({ policy }) => policy);
  const menu = new Menu(table, policies, isClosed);
  const { offers } = menu;
  const names = offers.map(({ action }) => wordingOf(table, action).actionName);
  const colors = colorsOf(names);
  const mixOf = (policy: Policy): number[] => {
    const strategy = menu.strategyOf(policy);
    return offers.map(({ slot }) => strategy[slot]);
  };
  const otherReadings = new Map(others.map((reading) => [reading.combo, reading]));

  function flipOf(policy: Policy, was: Policy): Flip | undefined {
    if (was === policy || sameDistribution(policy, was)) return undefined;
    const gains = mixOf(gainsOf(policy, was, chanceOfKind));
    const moved = sum(mixOf(gainsOf(policy, was, probabilityOf)));
    // A solver leaves traces of every action.
    if (isClosed && moved < LEAST_SOLVED_DIFFERENCE) return undefined;
    const isSizeOnly = sum(gains) < (isClosed ? LEAST_SOLVED_DIFFERENCE : PROBABILITY_TOLERANCE);
    return { was, gains, resized: Math.max(0, moved - sum(gains)), isSizeOnly };
  }

  return {
    board: table.board,
    actions: offers.map(({ action }, index) => ({
      label: labelOf(names[index]),
      color: colors[index],
      action,
    })),
    rows: ordered.map((reading) => {
      const { combo, policy } = reading;
      const other = otherReadings.get(combo);
      const flip = other && flipOf(policy, other.policy);
      const madeHand =
        table.board.length > 0 ? handLabelOf(HOLDINGS[combo], table.board) : undefined;
      return { ...reading, madeHand, mix: mixOf(policy), flip, otherReach: other?.reach };
    }),
    evOf(combo, index) {
      const sums = tally?.();
      const rawAction = index === undefined ? undefined : aggressionOf(offers[index].action);
      return sums && evOf(sums, combo, rawAction);
    },
  };
}

const chanceOfKind = (policy: Policy, { kind }: Action): number =>
  sum(policy.map(({ action, probability }) => (action.kind === kind ? probability : 0)));

/** The part of a policy that `was` gives to other actions, as `chanceOf` tells them apart. */
function gainsOf(policy: Policy, was: Policy, chanceOf: typeof chanceOfKind): Policy {
  return policy.map((choice) => {
    const now = chanceOf(policy, choice.action);
    const gain = now - chanceOf(was, choice.action);
    return { ...choice, probability: gain > 0 ? (choice.probability * gain) / now : 0 };
  });
}

/** How many combos the rows amount to. */
export const totalReach = (rows: readonly Row[]): number => sum(rows.map(({ reach }) => reach));

/** Each action's share of the rows' reach, or of what else `read` gives for each action. */
export function meanMix(
  { actions }: Sheet,
  rows: readonly Row[],
  read = (row: Row): readonly number[] | undefined => row.mix,
): number[] {
  const total = totalReach(rows);
  return actions.map((_, action) =>
    total === 0 ? 0 : sum(rows.map((row) => row.reach * (read(row)?.[action] ?? 0))) / total,
  );
}

export function bandsOf({ actions }: Sheet, mix: readonly number[]): Band[] {
  return actions.flatMap(({ color }, index) =>
    mix[index] > 0 ? { color, share: mix[index] } : [],
  );
}
