import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { readJson } from './scripting.js';

export const NOTICES_FILE = 'THIRD-PARTY-LICENSES.md';

/** The names of the files, and folders, in which packages keep their terms. */
const LEGAL_NAME = /^(licen[cs]es?|copying|notices?|third.?party\w*)\b(?!.*\.[cm]?[jt]s$)/i;
const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;

/** Its runtime is compiled into the equity kernel, where no bundler sees it. */
const COMPILED_IN = resolve('node_modules', 'assemblyscript');

/**
 * Writes the licences and notices of a bundle's packages beside it. Vite's `build.license` takes one
 * file from each package, which leaves out every NOTICE and what a package has copied from others.
 * @returns {import('vite').Plugin}
 */
export function thirdPartyNotices() {
  return {
    name: 'third-party-notices',
    generateBundle() {
      const source = noticesOf([...packagesOf(this.getModuleIds()), COMPILED_IN]);
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
    },
  };
}

/**
 * The folders of the modules' packages, and of the packages that those name as dependencies, since
 * some carry a copy and import none: Monaco does so with DOMPurify.
 * @param {Iterable<string>} moduleIds
 */
export function packagesOf(moduleIds) {
  const bundled = new Set([...moduleIds].flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []));
  return [...new Set([...bundled].flatMap((folder) => [folder, ...dependenciesOf(folder)]))];
}

/** @param {string} folder */
function dependenciesOf(folder) {
  const manifest = join(folder, 'package.json');
  const require = createRequire(manifest);
  return Object.keys(readJson(manifest).dependencies ?? {}).flatMap(
    (name) =>
      (require.resolve.paths(`${name}/package.json`) ?? [])
        .map((modules) => join(modules, name))
        .find((candidate) => existsSync(candidate)) ?? [],
  );
}

/**
 * Each text once, under the packages that have it.
 * @param {string[]} folders
 */
export function noticesOf(folders) {
  /** @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const folder of folders.toSorted()) {
    const { name, version, license = 'no licence named' } = readJson(join(folder, 'package.json'));
    const texts = legalFilesIn(folder).map((file) => readFileSync(file, 'utf8').trim());
    for (const text of texts.length > 0 ? texts : ['The package holds no text of its licence.']) {
      holders.set(text, (holders.get(text) ?? new Set()).add(`${name} ${version} (${license})`));
    }
  }
  const sections = [...holders].map(([text, packages]) => {
    const list = [...packages].map((one) => `- ${one}\n`).join('');
    return `\n---\n\n${list}\n${text.replace(/^(?=.)/gm, '    ')}\n`;
  });
  return `# Third-party licences and notices\n\nEach text follows the packages that it comes with.\n${sections.join('')}`;
}

/** @param {string} folder */
function legalFilesIn(folder) {
  return readdirSync(folder)
    .filter((name) => LEGAL_NAME.test(name))
    .map((name) => join(folder, name))
    .flatMap((path) =>
      statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : path,
    )
    .filter((path) => statSync(path).isFile())
    .sort();
}
