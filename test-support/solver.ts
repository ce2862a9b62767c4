import { parseCards } from '../engine/cards/card.ts';
import { parseRange } from '../engine/ranges/notation.ts';
import { SolverGame } from '../engine/solver/game.ts';
import { pathOf } from '../engine/solver/path.ts';
import { lineTo } from '../engine/solver/plain-spot.ts';
import { solving, walkedHere } from '../engine/solver/solver.ts';
import { both, byStreet, type SolverSpot } from '../engine/solver/spot.ts';
import { Trunk } from '../engine/solver/trunk.ts';
import type { PublicLine } from '../engine/table/hand-record.ts';

/** From the keys of a spot's file. `ipBets` stands in for `bets` in position. */
export function spotOf({ board, oop, ip, bets, raises = [], ipBets = bets, ...table }): SolverSpot {
  const { pot, stack, rake } = table;
  return {
    line: lineTo({ board: parseCards(board), pot, stack, bigBlind: 1, rake }),
    ranges: both((player) => [...parseRange([oop, ip][player]).weights]),
    sizes: byStreet(() => [
      { bets, raises },
      { bets: ipBets, raises },
    ]),
  };
}

export function solve(spot: SolverSpot, target: number, mostIterations = 20_000) {
  const trunk = new Trunk(new SolverGame(spot));
  const { result, branches } = walkedHere(trunk, solving(trunk, { target, mostIterations }));
  const decisionAt = (line: PublicLine) => {
    const path = pathOf(trunk.game, line);
    if (path.branch === undefined) return trunk.decisionAt(path, line);
    return branches.decisionAt(line, trunk.reachesOn(path, line));
  };
  return { ...result, trunk, decisionAt };
}
