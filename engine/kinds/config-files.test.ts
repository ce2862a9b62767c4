import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadExperiment } from '../../src/host/load-config.ts';
import { scratchFolder } from '../../test-support/cli.ts';
import { gameOf, simulationOf, toySweep } from '../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../test-support/strategies.ts';
import { configFilesOf } from './kinds.ts';

const { voting, strategies } = toyBot({ bluff: 1 / 3 });
const group = {
  id: 'group',
  type: 'modular',
  weight: 2.5,
  foldIsNotApplicable: true,
  voting,
  strategies,
};
const nested = { name: 'a"b\\ <é>', voting: 'random', strategies: [group] };
const stakes = { ante: 5, bigBlindAnte: 100, straddle: 200, rakePercent: 2.5, rakeCap: 300 };

it.each([
  simulationOf([nested, toyBot(), toyBot({}, '…')], { ...stakes, stacks: [900, 1000, 1100] }),
  toySweep('bluff', [0.1 + 0.2, 1], { stop: { precision: 0.5, sequential: true, minHands: 0 } }),
  toySweep('bluff', [0, 1], {
    mode: 'round_robin',
    lineup: [],
    game: gameOf(5, { seed: 2 ** 53 - 1 }),
  }),
  toySweep('bluff', [], { parameters: [], challengers: [{ name: nested.name, bot: nested }] }),
])('writes files that read back as the same experiment: %#', (experiment) => {
  const files = configFilesOf(experiment);
  const folder = scratchFolder(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  expect(loadExperiment(join(folder, files[0].path), toyRegistry())).toEqual({
    experiment,
    warnings: [],
  });
});
