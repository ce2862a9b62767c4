import { nearestName } from '../problems/nearest-name.ts';

export type ConfigKind = 'bot' | 'simulation' | 'sweep' | 'panel' | 'spot' | 'training' | 'test';

/** The top-level keys that give a file away, the most telling first. */
const TELLING_KEYS: readonly (readonly [string, ConfigKind])[] = [
  ['sweep', 'sweep'],
  ['solve', 'spot'],
  ['train', 'training'],
  ['spots', 'test'],
  ['players', 'simulation'],
  ['strategies', 'bot'],
  ['extends', 'bot'],
  ['external', 'bot'],
  ['tables', 'panel'],
  ['game', 'simulation'],
];

/** Misspelt keys count, so that `[swep]` is reported as a slip in a sweep. */
export function configKindOf(root: {
  entries: ReadonlyMap<string, unknown>;
}): ConfigKind | undefined {
  const known = ['name', ...TELLING_KEYS.map(([key]) => key)];
  const meant = new Set([...root.entries.keys()].map((key) => nearestName(key, known)));
  const exact = TELLING_KEYS.find(([key]) => key !== 'game' && root.entries.has(key));
  return (exact ?? TELLING_KEYS.find(([key]) => meant.has(key)))?.[1];
}
