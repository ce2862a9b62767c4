import { parseCards } from '../engine/cards/card.ts';
import { parseRange } from '../engine/ranges/notation.ts';
import { SolverGame } from '../engine/solver/game.ts';
import { lineTo } from '../engine/solver/plain-spot.ts';
import { USUAL_SIZES } from '../engine/solver/sizes.ts';
import { solving, walkedHere } from '../engine/solver/solver.ts';
import { both, byStreet, DEFAULT_GOAL } from '../engine/solver/spot.ts';
import { Trunk } from '../engine/solver/trunk.ts';
import { cpuSeconds, medianOf, type Section } from './measure.ts';

const RANGES = [
  '99+, ATs+, A5s, KTs+, QJs, AJo+, KQo',
  'JJ-44, AQs-A8s, KTs+, QTs+, JTs, T9s, AQo',
];
const BOARDS = { river: 'Qs7d4d2hTc', turn: 'Qs7d4d2h', flop: 'Qs7d4d' };

function secondsToSolve(board: string): number {
  const start = cpuSeconds();
  const game = new SolverGame({
    line: lineTo({ board: parseCards(board), pot: 2000, stack: 8000, bigBlind: 100 }),
    ranges: both((player) => [...parseRange(RANGES[player]).weights]),
    sizes: byStreet(() => both(() => USUAL_SIZES)),
  });
  const trunk = new Trunk(game);
  walkedHere(trunk, solving(trunk, DEFAULT_GOAL));
  return cpuSeconds() - start;
}

export const solverSection: Section = {
  name: 'solver',
  measure: () =>
    Object.entries(BOARDS).map(([street, board]) => ({
      name: `a three-bet pot on the ${street}, to 0.5%`,
      cost: medianOf([board, board, board].map(secondsToSolve)),
    })),
};
