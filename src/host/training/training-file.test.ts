import { join } from 'node:path';
import { expect, test } from 'vitest';
import { configFilesOf } from '../../../engine/kinds/kinds.ts';
import { USUAL_PLAN } from '../../../engine/training/plan.ts';
import { scratchFolder } from '../../../test-support/cli.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { checkConfig } from '../load-config.ts';

const registry = bundledRegistry();
const read = (text) => checkConfig('mine.toml', registry, text);

test('an empty table is the usual plan', () => {
  const { plan, opponent } = read('[train]').resolved;
  expect(plan).toEqual(USUAL_PLAN);
  expect(opponent.name).toBe('Cash Gen 3');
});

test("a street's table goes before [train], and a run's copy reads back the same", () => {
  const { resolved } = read(`[train]\nseats = 3\nstack_bb = 40\nbets = [0.3]\nbuckets = 9
opponent = "nit"\n[train.turn]\nbets = []\nbuckets = 4\n[train.multiway]\nraises = [2]`);
  const usual = USUAL_PLAN.sizes;
  expect(resolved.game.stacks).toEqual([4000, 4000, 4000]);
  expect(resolved.plan.buckets).toEqual({ flop: 9, turn: 4, river: 9 });
  expect(resolved.plan.sizes).toEqual({
    preflop: usual.preflop,
    flop: { ...usual.flop, bets: [0.3] },
    turn: { ...usual.turn, bets: [] },
    river: { ...usual.river, bets: [0.3] },
    multiway: { ...usual.multiway, raises: [2] },
  });
  const files = configFilesOf(resolved);
  const folder = scratchFolder(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  const copy = checkConfig(join(folder, files[0].path), registry);
  expect(copy).toEqual({ kind: 'training', diagnostics: [], resolved });
});

test.each([
  ['seats = 9', '"seats" must be a whole number from 2 to 6, not 9'],
  ['stack_bb = 1', '"stack_bb" must be a whole number from 2 to 1000, not 1'],
  ['stack_bb = []', '"stack_bb" takes 1 to 16 depths, not 0'],
  ['bets = [0.05]', 'each of "bets" must be "allin" or a share of the pot from 0.1 to 10'],
  ['preflop.buckets = 9', 'unknown key "buckets" in [train.preflop]'],
  ['opponent = "cash_gen33"', 'unknown bot "cash_gen33"'],
  ['multiway.bets = [1]', '[train.multiway] has no effect with 2 seats'],
])('%s is pointed out', (line, message) => {
  expect(read(`[train]\n${line}`).diagnostics).toMatchObject([
    { message: expect.stringContaining(message), span: { line: 2 } },
  ]);
});
