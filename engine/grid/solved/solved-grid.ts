import { drawsOf } from '../../cards/draws.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import type { SolvedDecision } from '../../solver/decision.ts';
import { aggressionOf } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { type EvTally, exactTally } from '../evs/ev-tally.ts';
import type { GridChunk } from '../reading.ts';

export interface SolvedGrid {
  readonly chunk: GridChunk;
  readonly tally: EvTally;
}

/** A decision as if a bot had been asked, whose one rule is `rule`. It has only its range's combos. */
export function gridOfDecision(
  table: TableView,
  decision: SolvedDecision,
  rule: string,
): SolvedGrid {
  const { actions, combos, reach, evs } = decision;
  const { board, setup } = table;
  const readings = Array.from(combos, (combo, at) => ({
    combo,
    reach: reach[at],
    policy: actions.map((action, index) => ({
      action,
      probability: decision.mixes[index][at],
      rule,
    })),
    draws: drawsOf(HOLDINGS[combo], board),
  }));
  const [places, mixes]: [number[], number[][]] = [[], []];
  readings.forEach(({ combo, policy }, at) => {
    [places[combo], mixes[combo]] = [at, policy.map(({ probability }) => probability)];
  });
  const tally = exactTally(
    { board, actions: actions.map(aggressionOf), mixes, notes: [] },
    (combo, action) => evs[action][places[combo]] / setup.bigBlind,
  );
  return { chunk: { readings, notes: [], isClosed: true }, tally };
}
