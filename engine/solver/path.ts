import type { Renaming } from '../equity/runouts.ts';
import { aggressionOf } from '../table/action.ts';
import { actionOf, type PublicLine } from '../table/hand-record.ts';
import type { BettingNode } from './betting-tree.ts';
import { type Board, NO_RENAMING } from './boards.ts';
import type { SolverGame } from './game.ts';

/** A decision, as the solver keeps it. */
export interface Place {
  readonly node: BettingNode;
  readonly board: Board;
  /** From the cards that were dealt to those of `board`. */
  readonly renaming: Renaming;
}

export interface Path {
  /** The decisions on the way, with the index of the action taken. */
  readonly moves: readonly (Place & { readonly taken: number })[];
  readonly end: Place;
  /** The index of the branch that it ends in; none on the first street. */
  readonly branch?: number;
}

/** For a line that goes on from the spot's. None if it leaves the tree, or ends at no decision. */
export function pathOf({ tree, firstBoard }: SolverGame, line: PublicLine): Path | undefined {
  const actions = line.actions.slice(tree.table.actions.length);
  const moves: Path['moves'][number][] = [];
  let place: Place = { node: tree.root, board: firstBoard, renaming: NO_RENAMING };
  let branch: number | undefined;
  while (moves.length < actions.length || place.board.cards.length < line.board.length) {
    const { node, board } = place;
    if (node.kind === 'deal' && board.cards.length < line.board.length) {
      place = afterDeal(place, line.board[board.cards.length]);
      branch ??= board.next.indexOf(place.board);
      continue;
    }
    const wanted = actions.at(moves.length);
    const taken = node.actions
      .map(aggressionOf)
      .indexOf(wanted ? aggressionOf(actionOf(wanted)) : NaN);
    if (taken < 0) return undefined;
    moves.push({ ...place, taken });
    place = { ...place, node: node.children[taken] };
  }
  return place.node.kind === 'decision' ? { moves, end: place, branch } : undefined;
}

/** Why such a line has no path, if it has none. Amounts are told in units of so many chips. */
export function whyOffTree(game: SolverGame, line: PublicLine, unit = 1): string | undefined {
  if (pathOf(game, line)) return undefined;
  const told = (chips: number): number => Number((chips / unit).toFixed(4));
  let node = game.tree.root;
  for (const played of line.actions.slice(game.tree.table.actions.length)) {
    while (node.kind === 'deal') [node] = node.children;
    const totals = node.actions.map(aggressionOf);
    const taken = totals.indexOf(aggressionOf(actionOf(played)));
    if (taken < 0) {
      const sizes =
        totals
          .filter((total) => total > 0)
          .map(told)
          .join(', ') || 'none';
      return `the tree has no ${played.kind} to ${told(played.streetTotal)} on the ${played.street}; its sizes there are: ${sizes}`;
    }
    node = node.children[taken];
  }
  return 'nobody is to act at the end of that line';
}

function afterDeal({ node, board, renaming }: Place, card: number): Place {
  for (const next of board.next) {
    const copy = next.copies.find((one) => one[next.cards[board.cards.length]] === renaming[card]);
    if (copy === undefined) continue;
    const composed = renaming.map((renamed) => copy.indexOf(renamed));
    return { node: node.children[0], board: next, renaming: composed };
  }
  throw new RangeError('that card is on the board already');
}
