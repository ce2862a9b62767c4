import { aggressionOf, type Street } from '../table/action.ts';
import { actionOf, type PublicLine } from '../table/hand-record.ts';
import type { TableView } from '../table/table-view.ts';

/** 0 is out of position, and acts first on each street. */
export type Player = 0 | 1;
export const PLAYERS = [0, 1] as const;

/** One for each player. */
export type Both<Value> = readonly [Value, Value];

export const both = <Value>(of: (player: Player) => Value): Both<Value> => [of(0), of(1)];
export const opponentOf = (player: Player): Player => (player === 0 ? 1 : 0);

export const SOLVED_STREETS = ['flop', 'turn', 'river'] as const satisfies readonly Street[];
export type SolvedStreet = (typeof SOLVED_STREETS)[number];

export const byStreet = <Value>(
  of: (street: SolvedStreet) => Value,
): Record<SolvedStreet, Value> => ({
  flop: of('flop'),
  turn: of('turn'),
  river: of('river'),
});

/** A share of the pot: for a raise, of the pot after calling. */
export type Size = number | 'allin';

export interface Sizes {
  readonly bets: readonly Size[];
  readonly raises: readonly Size[];
}

export type SizesByStreet = Readonly<Record<SolvedStreet, Both<Sizes>>>;

/** A game to solve, as plain data. */
export interface SolverSpot {
  /** Up to a decision after the flop, with two players left. */
  readonly line: PublicLine;
  /** A weight for each combo. */
  readonly ranges: Both<readonly number[]>;
  readonly sizes: SizesByStreet;
  /** Further totals to raise to on the first street, by the `keyOf` the decision. */
  readonly addedSizes?: Readonly<Record<string, readonly number[]>>;
}

/** When to stop: at an exploitability of `target`, as a share of the pot, or else after so long. */
export interface Goal {
  readonly target: number;
  readonly mostIterations: number;
}

export const DEFAULT_GOAL: Goal = { target: 0.005, mostIterations: 5000 };
/** Below this, the rounding of 32-bit floats would show. */
export const SMALLEST_TARGET = 0.00001;
export const LARGEST_TARGET = 0.2;
export const MOST_ITERATIONS = 100_000;

export interface NamedSpot {
  readonly name: string;
  readonly spot: SolverSpot;
  readonly goal: Goal;
}

/** Whether a hand has come through the start of the spot, with the same stakes and cards. A flop has no order. */
export function goesThrough({ line }: SolverSpot, { setup, board, actions }: PublicLine): boolean {
  const start = {
    setup,
    board: board.slice(0, line.board.length),
    actions: actions.slice(0, line.actions.length),
  };
  const factsOf = ({ setup: { stacks, antes, blinds, rake }, ...rest }: PublicLine): string =>
    JSON.stringify([
      stacks,
      antes,
      blinds,
      rake?.percent,
      rake?.cap,
      rest.board.slice(0, 3).sort((one, other) => one - other),
      rest.board.slice(3),
      rest.actions.map(actionOf),
    ]);
  return factsOf(start) === factsOf(line);
}

/** Tells apart the decisions of one street. */
export function keyOf({ actions, street }: TableView): string {
  const onStreet = actions.filter((played) => played.street === street);
  return onStreet.map((played) => aggressionOf(actionOf(played))).join(' ');
}

/** Of those who have not folded, from the first to act. */
export function positionsOf({ folded }: TableView): number[] {
  return [...folded.keys()].filter((position) => !folded[position]);
}

export function whyNotSolvable(table: TableView): string | undefined {
  if (table.phase !== 'betting') return 'nobody is to act';
  if (table.board.length === 0) return 'the solver starts on the flop';
  return table.activePlayers > 2 ? 'the solver takes two players, and more are left' : undefined;
}
