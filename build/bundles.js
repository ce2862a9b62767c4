import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, runStep, say, tool } from './scripting.js';

export const CLI_FOLDER = resolve(ROOT, process.env.HOLDEM_LAB_DIST ?? 'dist');
export const APP_FOLDER = resolve(ROOT, process.env.HOLDEM_LAB_OUT ?? 'out');
export const APP_ENTRY = join(APP_FOLDER, 'main', 'index.js');

const COMMON_SOURCES = [
  'engine',
  'package.json',
  'package-lock.json',
  'build/compile-kernel.js',
  'build/third-party-notices.js',
];
const NOT_SOURCES = /\.test\.ts$|^(fixtures|generated)$/;

/**
 * Changes whenever a source file under these paths is added, removed or saved.
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprintOf(paths) {
  const hash = createHash('sha256');
  for (const path of paths) {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      const names = readdirSync(path).filter((name) => !NOT_SOURCES.test(name));
      hash.update(fingerprintOf(names.sort().map((name) => join(path, name))));
    } else {
      hash.update(`${path}:${stats.size}:${stats.mtimeMs}`);
    }
  }
  return hash.digest('hex');
}

let isKernelCompiled = false;

export function compileKernel() {
  if (!isKernelCompiled) runStep([process.execPath, 'build/compile-kernel.js']);
  isKernelCompiled = true;
}

/** @param {{ title: string, folder: string, sources: string[], commandLine: string[] }} bundle */
function buildWhenStale({ title, folder, sources, commandLine }) {
  const stamp = join(folder, '.sources');
  const fingerprint = fingerprintOf(
    [...COMMON_SOURCES, ...sources].map((path) => join(ROOT, path)),
  );
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  say(`Building ${title}...`);
  compileKernel();
  runStep(commandLine);
  writeFileSync(stamp, fingerprint);
}

export function buildCli() {
  buildWhenStale({
    title: 'the command line',
    folder: CLI_FOLDER,
    sources: ['src', 'vite.cli.config.ts'],
    commandLine: [...tool('vite'), 'build', '-c', 'vite.cli.config.ts'],
  });
}

/** Outside the command line's folder, which each build empties under a plug-in author's editor. */
export function buildDeclarations() {
  const folder = join(ROOT, 'types');
  buildWhenStale({
    title: "the library's type declarations",
    folder,
    sources: ['src'],
    commandLine: [
      ...tool('typescript', 'tsc'),
      '-p',
      'build/declarations.json',
      '--outDir',
      folder,
    ],
  });
}

export function buildApp() {
  buildWhenStale({
    title: 'the desktop app',
    folder: APP_FOLDER,
    sources: ['src', 'electron.vite.config.ts'],
    commandLine: [...tool('electron-vite'), 'build', '--logLevel', 'warn'],
  });
}
