import type { GridResponse } from '../engine/grid/protocol/response.ts';
import { requestAt } from '../engine/grid/protocol/request-from-record.ts';
import type { StrategyContext } from '../engine/strategy/context.ts';
import type { Policy } from '../engine/strategy/policy.ts';
import { bundledRegistry } from '../src/host/bundled-registry.ts';
import { GRID_TASKS } from '../src/host/tasks/grid-tasks.ts';
import { loadBot } from '../src/host/load-config.ts';
import { playLine } from './spots.ts';

/** A bundled bot's name, or a bot's whole policy. */
export type TestBot = string | ((context: StrategyContext) => Policy);

/** The v2 request for a line as `playLine` reads it: heads-up and without EVs unless told. */
export function requestFor(line: string, fields = {}, table: Parameters<typeof playLine>[1] = {}) {
  const hand = playLine(line, { seats: 2, ...table });
  return { ...requestAt(hand, hand.actions.length), ev_samples: 0, ...fields };
}

export function seatBot(given: TestBot) {
  const registry = bundledRegistry();
  const context = { registry, stillWorking: () => {} };
  if (typeof given === 'string') return { bot: loadBot(given, '.', registry), context };
  const create = () => ({ isApplicable: () => true, policy: given });
  registry.register({ type: 'test', summary: 'For tests.', parameters: {}, create });
  const strategies = [
    { id: 'test', type: 'test', weight: 1, foldIsNotApplicable: false, params: {} },
  ];
  return { bot: { name: 'Test', voting: 'first_applicable' as const, strategies }, context };
}

export function gridOf(given: TestBot, ...spot: Parameters<typeof requestFor>) {
  const { bot, context } = seatBot(given);
  return GRID_TASKS.strategyGrid({ bot, request: requestFor(...spot) }, context) as GridResponse;
}

export const combosOf = (grid: Pick<GridResponse, 'hands'>) =>
  grid.hands.flatMap((cell) => cell.combos);

export const comboIn = (grid: GridResponse, name: string) =>
  combosOf(grid).find(({ combo }) => combo === name);

export const actionIn = (grid: GridResponse, combo: string, name: string) =>
  comboIn(grid, combo)?.actions.find(({ actionName }) => actionName === name);
