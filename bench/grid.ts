import type { GridRequest, RequestEntry } from '../engine/grid/protocol/request-json.ts';
import { bundledRegistry } from '../src/host/bundled-registry.ts';
import { GRID_TASKS } from '../src/host/tasks/grid-tasks.ts';
import { loadBot } from '../src/host/load-config.ts';
import { secondsEach, type Section } from './measure.ts';
import type { Row } from './report.ts';

export const OPEN: RequestEntry = { action: 'raise', amount: 250 };
export const CALL: RequestEntry = { action: 'call' };
export const CHECK: RequestEntry = { action: 'check' };
export const deal = (cards: string): RequestEntry => ({ action: 'deal', cards });

const FLOP = [OPEN, CALL, deal('Ah7d2c'), CHECK];
const TURN = [...FLOP, CHECK, deal('9d'), CHECK];
const HEADS_UP = {
  preflop: [],
  flop: FLOP,
  turn: TURN,
  river: [...TURN, CHECK, deal('Js'), CHECK],
};

export function requestOf(seats: number, entries: RequestEntry[], evSamples?: number): GridRequest {
  const players = Array.from({ length: seats }, (_, seat) => ({ seat_no: seat, stack: 10_000 }));
  const table = { small_blind: 50, big_blind: 100, dealer_seat: 0, players };
  return { protocol_ver: 'v2', ev_samples: evSamples, hand: { ...table, actions: { entries } } };
}

export const gridSection: Section = {
  name: 'grid',
  measure() {
    const bot = loadBot('cash_gen3', '.', bundledRegistry());
    // Workers cache by registry, so each call gets its own and finds nothing cached.
    const row = (name: string, request: GridRequest): Row => ({
      name: `Gen 3 ${name}`,
      cost: secondsEach(1, () =>
        GRID_TASKS.strategyGrid(
          { bot, request },
          { registry: bundledRegistry(), stillWorking: () => {} },
        ),
      ),
    });
    return [
      ...Object.entries(HEADS_UP).flatMap(([street, entries]) => [
        row(`heads-up ${street}`, requestOf(2, entries, 0)),
        row(`heads-up ${street}, default EVs`, requestOf(2, entries)),
      ]),
      row('three-way flop', requestOf(3, [OPEN, CALL, CALL, deal('Ah7d2c')], 0)),
    ];
  },
};
