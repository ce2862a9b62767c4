import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runNpm } from './dependencies.js';
import { inTemporaryFolder, ROOT, runStep, say, tool } from './scripting.js';
import { NOTICES_FILE } from './third-party-notices.js';

const SWEEP = 'node_modules/holdem-lab/configs/sweeps/example.toml';
const BOTS = 'node_modules/holdem-lab/configs/bots';
const HANDS = '120';

/** As strict as a user's may be: our declarations are checked too, and without Node's. */
const COMPILER_FLAGS = ['--strict', '--module', 'nodenext', '--skipLibCheck', 'false'];

/**
 * Installs the package in an empty folder, and uses its command and its library there.
 * @param {string[]} args with `--git`, it installs the last commit and not a packed tarball
 */
export function checkInstall(args) {
  inTemporaryFolder((cwd) => {
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    runNpm(['install', args.includes('--git') ? `git+${pathToFileURL(ROOT)}` : packInto(cwd)], cwd);
    const installed = readdirSync(join(cwd, 'node_modules')).filter((name) => name[0] !== '.');
    assert.deepEqual(installed, ['holdem-lab'], 'What is bundled belongs in devDependencies.');
    const notices = join(cwd, 'node_modules', 'holdem-lab', 'dist', NOTICES_FILE);
    assert.match(readFileSync(notices, 'utf8'), /Apache ECharts/);

    /** @type {(command: string, ...args: string[]) => string} */
    const outputOf = (command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8' });
    const command = join(cwd, 'node_modules', '.bin', 'holdem-lab');
    // A bot is valid only if its data files are there too.
    outputOf(command, 'check', ...readdirSync(join(cwd, BOTS)).map((name) => join(BOTS, name)));
    const { signature } = JSON.parse(outputOf(command, 'sweep', SWEEP, '--hands', HANDS, '--json'));

    cpSync(join(ROOT, 'build', 'fixtures', 'library-user.ts'), join(cwd, 'user.ts'));
    runStep([...tool('typescript', 'tsc'), ...COMPILER_FLAGS, 'user.ts'], { cwd });
    assert.equal(outputOf(process.execPath, 'user.js').trim(), signature);
    assert.match(outputOf(command, 'resume', 'from library'), new RegExp(signature));
    say(`The installed command and library both played the sweep to the signature ${signature}.`);
  });
}

/** @param {string} folder */
function packInto(folder) {
  runNpm(['pack', ROOT], folder);
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}
