import { expect, it } from 'vitest';
import { simulationOf } from '../../../test-support/experiments.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { loadBot } from '../load-config.ts';
import { TASKS } from './tasks.ts';

const tournament = { payouts: [1], levels: [{ smallBlind: 50, bigBlind: 100, hands: 1000 }] };
const registry = bundledRegistry();
const limper = loadBot('always_call', '.', registry);
const game = { hands: 1, duplicate: false, stacks: [2000, 2000], tournament };
const experiment = simulationOf([limper, limper], game);
const request = { experiment, range: { firstDeal: 0, deals: 1 }, tournament: 1, hand: 1 };

it.each(['playBatch', 'timeBatch', 'explainHand'])(
  '%s gives signs of life within one long tournament',
  (task) => {
    let signs = 0;
    TASKS[task](request, { registry, stillWorking: () => signs++ });
    expect(signs).toBeGreaterThan(20);
  },
);
