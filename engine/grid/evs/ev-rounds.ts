import type { Street } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';

/** With fewer, a standard error would itself be mostly error. */
const FEWEST_ROUNDS = 4;

/** How much a round plays. Counts and not times, so that a grid repeats. */
export interface Effort {
  /** By default. */
  readonly rounds: number;
  /** For each action that a combo takes. */
  readonly runouts: number;
  /** Of the opponents' cards, on each run-out. */
  readonly deals: number;
  /** What a round counts as in `ev_samples`. */
  readonly samples: number;
}

const EFFORTS: Readonly<Record<'headsUp' | 'multiway', Readonly<Record<Street, Effort>>>> = {
  headsUp: {
    preflop: { rounds: 4, runouts: 2, deals: 16, samples: 8 },
    flop: { rounds: 4, runouts: 2, deals: 32, samples: 16 },
    turn: { rounds: 10, runouts: 2, deals: 64, samples: 16 },
    river: { rounds: 16, runouts: 0, deals: 0, samples: 32 },
  },
  multiway: {
    preflop: { rounds: 4, runouts: 3, deals: 12, samples: 4 },
    flop: { rounds: 4, runouts: 1, deals: 6, samples: 4 },
    turn: { rounds: 4, runouts: 1, deals: 10, samples: 4 },
    river: { rounds: 16, runouts: 0, deals: 0, samples: 32 },
  },
};

export const effortAt = ({ activePlayers, street }: TableView): Effort =>
  EFFORTS[activePlayers > 2 ? 'multiway' : 'headsUp'][street];

/** The rounds that `ev_samples` asks for. */
export function roundsFor(table: TableView, samples?: number): number {
  if (samples === 0 || table.phase !== 'betting') return 0;
  const effort = effortAt(table);
  if (samples === undefined) return effort.rounds;
  return Math.max(FEWEST_ROUNDS, Math.ceil(samples / effort.samples));
}

/** Heads-up, every case is counted on the river, and on the turn once the default rounds are over. */
export function exactRoundAt({ activePlayers, street }: TableView): number {
  if (activePlayers > 2) return Infinity;
  return street === 'river' ? 0 : street === 'turn' ? EFFORTS.headsUp.turn.rounds : Infinity;
}
