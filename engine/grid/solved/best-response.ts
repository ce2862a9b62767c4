import { InputError } from '../../problems/diagnostic.ts';
import { actionsAt } from '../../solver/betting-tree.ts';
import { startingReaches } from '../../solver/boards.ts';
import { bestActionOf, type SolvedDecision } from '../../solver/decision.ts';
import { positionsOf, type SolverSpot } from '../../solver/spot.ts';
import type { Action } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { exactValues } from '../../tree/exact-values.ts';
import { weightsMet } from '../../tree/reach.ts';
import type { Line } from '../line.ts';

/**
 * What wins most at the end of a line that goes through the spot, if the opponent is the bot. The
 * responder has the spot's sizes, and the bot its own. Every holding of the starting range counts.
 */
export function bestResponseTo(line: Line, spot: SolverSpot, onBoard?: () => void): SolvedDecision {
  const { node } = line;
  const { hand } = node;
  if (hand.board.length < 4) {
    throw new InputError(
      'the best response starts on the turn: on the flop the bot would have to be asked about every turn and river',
    );
  }
  const positions = positionsOf(hand);
  const player = positions.indexOf(hand.actor);
  const starts = startingReaches(spot);
  const from = { reach: starts[1 - player], actions: spot.line.actions.length };
  const { reach: other } = line.reachOf(positions[1 - player], from);
  const { combos, chances: reach } = starts[player].without(hand.board);
  const choicesAt = (table: TableView): Action[] =>
    actionsAt(table, spot, table.board.length === spot.line.board.length);
  const actions = choicesAt(hand);
  const values = exactValues({ node, actions, combos, other, choicesAt, onBoard });
  if (!values) throw new InputError('the bot mixes too many sizes for every line to be walked');
  const evs = values.map((byCombo) => Float64Array.from(combos, (combo) => byCombo[combo]));
  const mixes = actions.map((_, action) =>
    reach.map((_, at) => Number(bestActionOf(evs, at) === action)),
  );
  return { actions, combos, reach, met: weightsMet(combos, other), mixes, evs };
}
