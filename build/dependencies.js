import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, readJson, runStep, say } from './scripting.js';

/**
 * The packages that are missing, or not at their locked version. File dates would not do: switching
 * branches renews the lock's date without changing it.
 * @param {string} root
 * @returns {string[]}
 */
export function outdatedPackages(root) {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(root, 'package-lock.json')).packages;
  return Object.keys(locked).filter((folder) => {
    if (folder === '') return false;
    const manifest = join(root, folder, 'package.json');
    // Optional packages hold the binaries of other systems.
    if (!existsSync(manifest)) return !locked[folder].optional;
    return readJson(manifest).version.replace(/^v/, '') !== locked[folder].version;
  });
}

/** @param {string} [root] a folder with a lock file */
export function installDependencies(root = ROOT) {
  if (outdatedPackages(root).length === 0) return;
  say('Installing the npm packages...');
  const mode = existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  // No package needs its script, and our own `prepare` would come back here.
  runNpm([...mode, '--include=dev', '--ignore-scripts'], root);
}

/**
 * @param {string[]} args
 * @param {string} cwd
 */
export function runNpm(args, cwd) {
  runStep([...npmCommand(), ...args, '--no-audit', '--no-fund', '--loglevel=error'], { cwd });
}

/** On Windows `npm` is a batch file, which would need a shell, and that would split paths at spaces. */
export function npmCommand({ platform, execPath, env } = process) {
  if (platform !== 'win32') return ['npm'];
  const besideNode = join(dirname(execPath), 'node_modules', 'npm', 'bin', 'npm-cli.js');
  return [execPath, env.npm_execpath?.endsWith('npm-cli.js') ? env.npm_execpath : besideNode];
}
