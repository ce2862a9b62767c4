import { join } from 'node:path';
import { expect, test } from 'vitest';
import { botReferencesIn } from '../../../engine/config/assist/bot-references.ts';
import { scratchFolder } from '../../../test-support/cli.ts';
import { BUNDLED_CONFIGS } from '../bundled-files.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { bundledBotNames, checkConfig } from '../load-config.ts';
import { editedCopies, usingCopies } from './bot-copies.ts';
import { Workspace } from './workspace.ts';

const registry = bundledRegistry();
const SWEEP = `name = "cash_gen1"
[sweep]
bot = "cash_gen1" # mine
fillers = [
  "nit", # tight
  "cash_gen1",
]
[[search.tables]]
seats = ["tuned", "cash_gen1"]
`;

test('a new workspace’s files mean what the bundled ones do, but through its own bots', () => {
  const workspace = Workspace.open(scratchFolder());
  for (const { path } of workspace.list()) {
    const [own, bundled] = [workspace.root, BUNDLED_CONFIGS].map(
      (root) => checkConfig(join(root, path), registry).resolved,
    );
    expect(own, path).toEqual(bundled ?? expect.unreachable());
  }
  for (const kind of ['bot', 'simulation', 'sweep']) workspace.create(kind, 'starter');
  const named = workspace.list().flatMap(({ path }) => botReferencesIn(workspace.read(path).text));
  expect(named).toContain('../bots/cash_gen2_v4.toml');
  expect(named.filter((name) => bundledBotNames().includes(name))).toEqual([]);

  workspace.save('bots/cash_gen2_v4.toml', 'name = "Edited"\nextends = "cash_gen2_v4"');
  const { resolved } = checkConfig(join(workspace.root, 'sweeps/example.toml'), registry);
  expect(JSON.stringify(resolved)).toContain('"Edited"');
});

test.each([
  ['plays the same', 'name = "Other"\nextends = "cash_gen1" # note', []],
  ['plays otherwise', 'extends = "cash_gen1"\noverrides = { postflop.weight = 3 }', ['cash_gen1']],
  ['is broken', 'extends = ', ['cash_gen1']],
])('a bare name whose copy %s', (_, copy, expected) => {
  const root = scratchFolder({ 'bots/cash_gen1.toml': copy });
  const holder = { root, file: join(root, 'sweeps/a.toml'), text: SWEEP };
  expect(editedCopies(holder, registry)).toEqual(expected);
});

test('the fix changes every reference, and nothing else', () => {
  const root = scratchFolder();
  const mended = usingCopies({ root, file: join(root, 'sweeps/a.toml'), text: SWEEP }, [
    'cash_gen1',
  ]);
  expect(mended).toBe(SWEEP.replace(/(?<!name = )"cash_gen1"/g, '"../bots/cash_gen1.toml"'));
});

test.each([
  ['sweeps/both.toml', '[sweep]\nbot = "../bots/nit.toml"\nbaseline = "nit"'],
  ['bots/nit.toml', 'extends = "nit"'],
  ['bots/base.toml', 'extends = "nit"'],
])('%s names the bundled bot on purpose', (path, text) => {
  const root = scratchFolder({ 'bots/nit.toml': 'extends = "base.toml"' });
  expect(editedCopies({ root, file: join(root, path), text }, registry)).toEqual([]);
});
