import { zeros } from '../math/lists.ts';
import { isAggressive, STREETS } from '../table/action.ts';
import type { TableView } from '../table/table-view.ts';

export const NOBODY = -1;
export const [CALLED, RAISED] = [1, 2];

/** All that a trained bot remembers of the betting. Seats are positions. */
export interface Story {
  readonly street: number;
  /** The seats that have not folded. */
  readonly live: readonly number[];
  /** By seat, on this street: 0, `CALLED`, or `RAISED` if it has bet or raised at all. */
  readonly entered: readonly number[];
  /** The seats that have acted since this street's last bet, its bettor too: a bit each. */
  readonly answered: number;
  readonly preflopRaises: number;
  /** The first to raise before the flop. */
  readonly opener: number;
  /** By street, the last to bet or raise. */
  readonly aggressors: readonly number[];
  readonly wasMultiway: boolean;
  /** The street total that the last bet went over. */
  readonly floor: number;
  /** The pot that the last bet is a share of. With no bet it is the pot as the street began. */
  readonly base: number;
}

export function storyOf(table: TableView): Story {
  const { actions, seats, setup, folded } = table;
  const entered = zeros(seats);
  const aggressors = STREETS.map(() => NOBODY);
  let [answered, preflopRaises, opener, onFlop, floor] = [0, 0, NOBODY, seats, 0];
  let level = table.street === 'preflop' ? Math.max(...setup.blinds) : 0;
  let base = table.street === 'preflop' ? (actions.at(0)?.potBefore ?? table.pot) : table.pot;
  for (const action of actions) {
    const { position, street, kind, streetTotal } = action;
    const isRaise = isAggressive(action);
    if (isRaise) aggressors[STREETS.indexOf(street)] = position;
    if (street === 'preflop') {
      if (kind === 'fold') onFlop--;
      if (isRaise && preflopRaises++ === 0) opener = position;
    }
    if (street !== table.street) continue;
    answered = (isRaise ? 0 : answered) | (1 << position);
    if (kind === 'call') entered[position] ||= CALLED;
    if (!isRaise) continue;
    entered[position] = RAISED;
    base = action.potBefore + level - (streetTotal - action.paid);
    floor = level;
    level = streetTotal;
  }
  const live: number[] = [];
  for (let position = 0; position < seats; position++) if (!folded[position]) live.push(position);
  const street = STREETS.indexOf(table.street);
  const wasMultiway = onFlop > 2;
  return {
    ...{ street, live, entered, answered, preflopRaises, opener, aggressors },
    ...{ wasMultiway, floor, base },
  };
}
