import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../../test-support/cli.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { loadExperiment } from '../load-config.ts';
import { programFilesOf } from './program-files.ts';

it('a sweep records each file that a served strategy is given, at any of its points', () => {
  const named = ['a1.npz', 'b2.npz', 'b3.npz', 'env.npz', 'net.py', 'own.npz', 'swept.npz'];
  const folder = scratchFolder({
    ...Object.fromEntries([...named, 'c2.npz'].map((name) => [name, name])),
    'bot.toml': `[[strategies]]
type = "served"
command = ["python3", "net.py", "--weights={family}{step}.npz"]
env.HEAD = "env.npz"
params = { family = "a", step = 1, model = "own.npz" }`,
    'sweep.toml': `[sweep]
bot = "bot.toml"
parameters = [
  { path = "served.family", values = ["a", "b"] },
  { path = "served.step", values = [2, 3] },
  { path = "served.model", values = ["own.npz", "swept.npz"] },
]`,
  });
  const { experiment } = loadExperiment(join(folder, 'sweep.toml'), bundledRegistry());
  const files = programFilesOf(experiment).map(({ file }) => basename(file));
  expect(files.sort()).toEqual(named);
});
