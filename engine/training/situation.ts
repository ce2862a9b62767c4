import { log } from '../math/portable.ts';
import type { TableView } from '../table/table-view.ts';
import { type Line, lineOf } from './line.ts';
import type { Story } from './story.ts';

/** A size, or the price of a bet, that leaves nothing to play for. */
export const ALL_IN = Infinity;

/**
 * A decision as a trained bot sees it, apart from its cards. Amounts are shares of the pot, so that
 * what is learnt at one depth and table serves at others.
 */
export interface Situation {
  readonly line: Line;
  /** The level of the effective stack, from before the bet that it faces. */
  readonly depth: number;
  /** The bet that it faces; 0 for none. */
  readonly price: number;
  /** The largest raise that anyone could call, as a share of the pot after calling. */
  readonly room: number;
}

export const levelOf = (amount: number, levelsAnOctave: number): number =>
  Math.round((levelsAnOctave * log(amount)) / Math.LN2);

export const DEPTHS_AN_OCTAVE = 1.5;
/** A bet that leaves less than this share of the effective stack is as good as all of it. */
const CRUMBS = 0.05;
const SHALLOWEST = 0.1;

/** The most that the seat to act can lose on this street. */
export function effectiveTotal(table: TableView, { live }: Story): number {
  let largest = 0;
  for (const seat of live) {
    if (seat !== table.actor) largest = Math.max(largest, table.bets[seat] + table.stacks[seat]);
  }
  return Math.min(largest, table.maxRaiseTo);
}

/** As a share of the pot, and no more than the seat to act can lose. */
export const betFaced = (table: TableView, story: Story): number =>
  Math.max(0, Math.min(table.currentBet, effectiveTotal(table, story)) - story.floor) / story.base;

export function situationOf(table: TableView, story: Story): Situation {
  const { currentBet, raises, pot, toCall } = table;
  const { floor, base } = story;
  const total = effectiveTotal(table, story);
  const isAllIn = toCall > 0 && currentBet >= (1 - CRUMBS) * total;
  return {
    line: lineOf(table, story),
    depth: levelOf(Math.max(SHALLOWEST, (total - floor) / base), DEPTHS_AN_OCTAVE),
    price: isAllIn ? ALL_IN : raises > 0 ? betFaced(table, story) : 0,
    room: isAllIn || !table.canRaise ? 0 : Math.max(0, total - currentBet) / (pot + toCall),
  };
}
