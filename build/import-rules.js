/** Who may import whom, by folder. docs/architecture.md gives the reasons; `npm run lint` checks. */

/** An engine folder imports only from the folders before it. */
const ENGINE_LAYERS = [
  'problems',
  'math',
  'cards',
  'ranges',
  'table',
  'equity',
  'stats',
  'strategy',
  'play',
  'tree',
  'solver',
  'training',
  'bots',
  'config',
  'formats',
  'grid',
  'experiments',
  'reports',
  'study',
  'kinds',
].map((layer) => `engine/${layer}/`);

/** The bundled strategies can be kept private, so all else reaches them through the registry. */
const BOTS = 'engine/bots/';
const ENGINE = ENGINE_LAYERS.filter((layer) => layer !== BOTS);

/**
 * What the files under each path may import of the project, besides each other. The longest path
 * that fits a file decides, and a file of the product that none fits is an error.
 * @type {Record<string, string[]>}
 */
export const MAY_IMPORT = {
  ...Object.fromEntries(
    ENGINE_LAYERS.map((layer, index) => [
      layer,
      ENGINE_LAYERS.slice(0, index).filter((earlier) => earlier !== BOTS),
    ]),
  ),
  'src/host/': [...ENGINE, 'package.json'],
  'src/host/bundled-registry.ts': [...ENGINE, BOTS, 'src/host/'],
  'src/cli/': [...ENGINE, 'src/host/', 'package.json'],
  'src/library/': [...ENGINE, 'src/host/'],
  'src/ipc/': [...ENGINE, 'src/host/'],
  'src/main/': [...ENGINE, 'src/host/', 'src/ipc/', 'electron', 'package.json'],
  'src/preload/': ['src/ipc/', 'electron'],
  'src/renderer/': [...ENGINE, 'src/ipc/'],
};

export const RENDERER = 'src/renderer/';

/**
 * The window asks the main process for heavy work and for files. It loads none of these, by however
 * long a chain of imports, but may name their types.
 */
export const NOT_IN_RENDERER = [
  'engine/equity/',
  'engine/cards/evaluator.ts',
  'engine/play/',
  'engine/tree/',
  'engine/solver/kernel.ts',
  'engine/experiments/trials/',
  'src/host/',
  'node:',
];
