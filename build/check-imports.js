import { cruise } from 'dependency-cruiser';
import { MAY_IMPORT, NOT_IN_RENDERER, RENDERER } from './import-rules.js';

/** @typedef {{ target: string, isType: boolean }} Import */
/** @typedef {Map<string, Import[]>} Imports by the path of the file that has them */

const PRODUCT = ['engine/', 'src/'];

/** @type {(path: string, starts: string[]) => boolean} */
const isUnder = (path, starts) => starts.some((start) => path.startsWith(start));

/**
 * The circles, and the imports that break import-rules.js, a line for each.
 * @param {string} root
 * @param {string[]} folders
 * @returns {Promise<string[]>}
 */
export async function importFaults(root, folders) {
  const { output } = await cruise(folders, {
    baseDir: root,
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$|/(fixtures|generated|packaging)/' },
    skipAnalysisNotInRules: true,
    validate: true,
    ruleSet: { forbidden: [{ name: 'circle', from: {}, to: { circular: true } }] },
  });
  if (typeof output === 'string') throw new Error(output);

  const circles = output.summary.violations.map(
    ({ from, cycle = [] }) => `Circle: ${[from, ...cycle.map(({ name }) => name)].join(' -> ')}`,
  );
  const imports = new Map(
    output.modules.map(({ source, dependencies }) => [source, dependencies.flatMap(importOf)]),
  );
  return [...circles, ...forbiddenEdges(imports), ...heavyInRenderer(imports)];
}

/**
 * Of the packages, only Electron has rules.
 * @param {import('dependency-cruiser').IDependency} dependency
 * @returns {Import[]}
 */
function importOf({ module, resolved, coreModule, dependencyTypes }) {
  const isType = dependencyTypes.includes('type-only') || dependencyTypes.includes('type-import');
  if (module === 'electron') return [{ target: module, isType }];
  if (coreModule) return [{ target: `node:${module}`, isType }];
  return module.startsWith('.') ? [{ target: resolved, isType }] : [];
}

/** @param {Imports} imports */
function forbiddenEdges(imports) {
  const longestFirst = Object.keys(MAY_IMPORT).sort((one, other) => other.length - one.length);
  return [...imports].flatMap(([file, all]) => {
    if (!isUnder(file, PRODUCT)) return [];
    const home = longestFirst.find((path) => file.startsWith(path));
    if (!home) return [`No rule: ${file} is in no folder of build/import-rules.js`];
    return all
      .filter(({ target }) => !isUnder(target, [home, ...MAY_IMPORT[home], 'node:']))
      .map(({ target }) => `Forbidden: ${file} -> ${target}`);
  });
}

/**
 * dependency-cruiser's own rule for what is reachable would follow imports of types too.
 * @param {Imports} imports
 */
function heavyInRenderer(imports) {
  const starts = [...imports.keys()].filter((file) => file.startsWith(RENDERER));
  const chains = new Map(starts.map((file) => [file, file]));
  const faults = [];
  for (const [file, chain] of chains) {
    for (const { target, isType } of imports.get(file) ?? []) {
      if (isType || chains.has(target)) continue;
      if (isUnder(target, NOT_IN_RENDERER)) faults.push(`In the renderer: ${chain} -> ${target}`);
      else chains.set(target, `${chain} -> ${target}`);
    }
  }
  return faults;
}
