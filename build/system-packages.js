import { spawnSync } from 'node:child_process';
import { isOnPath, isRoot, runStep, say, SetupError } from './scripting.js';

/** Between them, these pull in every library that Electron links. */
const LIBRARY_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

export function hasDisplay() {
  return (
    process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
  );
}

/**
 * @param {string[]} missing what was not found
 * @param {string[]} packages the Debian packages that hold it
 */
function install(missing, packages) {
  if (missing.length === 0) return;
  if (!isRoot() || !isOnPath('apt-get')) {
    throw new SetupError(
      `Missing from this system: ${missing.join(', ')}. On Debian or Ubuntu, run:\n` +
        `  sudo apt-get install ${packages.join(' ')}`,
    );
  }
  say(`Installing ${packages.join(', ')}...`);
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const quietly = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 2],
  };
  const apt = ['apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120'];
  runStep([...apt, 'update'], quietly);
  runStep([...apt, 'install', '--yes', '--no-install-recommends', ...packages], quietly);
}

/** @param {Record<string, string>} packages the Debian package of each program */
export function providePrograms(packages) {
  const missing = Object.keys(packages).filter((program) => !isOnPath(program));
  install(missing, Object.values(packages));
}

export function provideNumpy() {
  const isThere = spawnSync('python3', ['-c', 'import numpy']).status === 0;
  install(isThere ? [] : ['numpy'], ['python3-numpy']);
}

/** @param {string} executable */
export function provideLibrariesFor(executable) {
  if (process.platform !== 'linux') return;
  const report = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? '';
  const missing = [...report.matchAll(/(\S+) => not found/g)].map(([, library]) => library);
  install([...new Set(missing)], LIBRARY_PACKAGES);
}

/**
 * The command line, under a virtual display if there is no real one.
 * @param {string[]} commandLine
 */
export function onSomeDisplay(commandLine) {
  if (hasDisplay()) return commandLine;
  providePrograms({ 'xvfb-run': 'xvfb', xauth: 'xauth' });
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...commandLine];
}
