import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { inTemporaryFolder, ROOT, runStep, tool } from './scripting.js';

const COPIED = ['engine', 'test-support', 'package.json', 'tsconfig.base.json', 'vitest.config.ts'];
const FRAMEWORK_TESTS = ['engine/strategy', 'engine/experiments/tally/play-batch'];

/** The bots can be kept private: a copy of the engine without them must compile and pass its tests. */
export function checkFrameworkAlone() {
  inTemporaryFolder((cwd) => {
    const filter = (/** @type {string} */ path) => path !== join(ROOT, 'engine', 'bots');
    for (const name of COPIED)
      cpSync(join(ROOT, name), join(cwd, name), { recursive: true, filter });
    symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
    runStep([...tool('typescript', 'tsc'), '-p', 'engine'], { cwd });
    runStep([...tool('vitest'), 'run', ...FRAMEWORK_TESTS], { cwd });
  });
}
