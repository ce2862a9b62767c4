import type { TableView } from '../../table/table-view.ts';

/** With fewer, a standard error would itself be mostly error. */
const FEWEST_ROUNDS = 4;

const DEFAULT_ROUNDS = {
  headsUp: { preflop: 4, flop: 6, turn: 20, river: 16 },
  multiway: { preflop: 4, flop: 4, turn: 6, river: 16 },
};

/** More deals on a run-out are cheap heads-up, and on the river, where every equity is known. */
export function dealsPerRound({ activePlayers, street }: TableView): number {
  if (street === 'river') return 32;
  if (activePlayers > 2) return 4;
  return street === 'preflop' ? 8 : 16;
}

/** The rounds that `ev_samples` asks for. The default is a count and not a time, so it repeats. */
export function roundsFor(table: TableView, samples?: number): number {
  if (samples === 0 || table.phase !== 'betting') return 0;
  if (samples !== undefined) {
    return Math.max(FEWEST_ROUNDS, Math.ceil(samples / dealsPerRound(table)));
  }
  return DEFAULT_ROUNDS[table.activePlayers > 2 ? 'multiway' : 'headsUp'][table.street];
}
