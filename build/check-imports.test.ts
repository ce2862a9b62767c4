import { expect, test } from 'vitest';
import { scratchFolder } from '../test-support/cli.ts';
import { importFaults } from './check-imports.js';

const SOUND = {
  'engine/math/sum.ts': '',
  'engine/equity/odds.ts': "import '../math/sum.ts';",
  'engine/bots/caller.ts': "import '../equity/odds.ts';",
  'engine/kinds/labels.ts': "import type { Odds } from '../equity/odds.ts';",
  'engine/kinds/course.ts': "import '../equity/odds.ts';",
  'src/host/bundled-registry.ts': "import '../../engine/bots/caller.ts'; import 'node:fs';",
  'src/cli/main.ts': "import '../host/bundled-registry.ts';",
  'src/library/index.ts': '',
  'src/main/index.ts': "import 'electron';",
  'src/renderer/Fine.vue': vue("import '../../engine/kinds/labels.ts';"),
};

function vue(script) {
  return `<script setup lang="ts">${script}</script><template><p /></template>`;
}

const faultsWith = (files) =>
  importFaults(scratchFolder({ ...SOUND, ...files }), ['engine', 'src']);

test('a tree that keeps the rules has no faults', async () => {
  expect(await faultsWith({})).toEqual([]);
});

test('a circle is found, though half of it is a type', async () => {
  const faults = await faultsWith({
    'engine/math/a.ts': "import './b.ts';",
    'engine/math/b.ts': "import type { A } from './a.ts';",
  });
  expect(faults).toEqual(['Circle: engine/math/a.ts -> engine/math/b.ts -> engine/math/a.ts']);
});

test.each([
  ['engine/table/up.ts', 'engine/equity/odds.ts'],
  ['engine/kinds/out.ts', 'src/library/index.ts'],
  ['engine/play/bot.ts', 'engine/bots/caller.ts'],
  ['src/host/bot.ts', 'engine/bots/caller.ts'],
  ['src/library/command.ts', 'src/cli/main.ts'],
  ['src/renderer/host.ts', 'src/host/bundled-registry.ts'],
  ['src/host/window.ts', 'electron'],
])('%s may not import %s, even for a type', async (file, target) => {
  const source = target === 'electron' ? target : `../../${target}`;
  const faults = await faultsWith({ [file]: `import type { T } from '${source}';` });
  expect(faults).toEqual([`Forbidden: ${file} -> ${target}`]);
});

test('the renderer may not load the simulator by way of another module, or later', async () => {
  const faults = await faultsWith({
    'src/renderer/Heavy.vue': vue("await import('../../engine/kinds/course.ts');"),
  });
  expect(faults).toEqual([
    'In the renderer: src/renderer/Heavy.vue -> engine/kinds/course.ts -> engine/equity/odds.ts',
  ]);
});

test('a new folder needs a rule', async () => {
  expect(await faultsWith({ 'engine/new/thing.ts': '' })).toEqual([
    expect.stringMatching(/^No rule: engine\/new\/thing.ts/),
  ]);
});
