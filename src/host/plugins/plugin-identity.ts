import { leavesOf, type BotSpec } from '../../../engine/strategy/bot-spec.ts';
import type { StrategyDescription } from '../../../engine/strategy/registry.ts';

/** A plug-in as it was when it was loaded. */
export interface Plugin {
  /** Absolute. */
  readonly file: string;
  /** Of the file and the modules that it imports. */
  readonly checksum: string;
  /** Of the file alone. Runs and approvals of version 0.1 have only this, as their `checksum`. */
  readonly ownChecksum?: string;
  /** The strategy types that it registers. */
  readonly types: readonly string[];
  /** Those that it builds on, if any. */
  readonly borrowed?: readonly string[];
}

/** Whether a plug-in is the code that a stored checksum was taken of. */
export const hasChecksum = (plugin: Omit<Plugin, 'types'>, stored: string): boolean =>
  plugin.checksum === stored || plugin.ownChecksum === stored;

/** Why the loaded plug-ins do not cover those that a run was made with. A plug-in may have moved. */
export function whyNotLoaded(
  needed: readonly Plugin[],
  loaded: readonly Plugin[],
): string | undefined {
  const missing = needed.find(({ checksum }) => !loaded.some((one) => hasChecksum(one, checksum)));
  if (missing === undefined) return undefined;
  const successor = loaded.find(({ types }) => types.some((type) => missing.types.includes(type)));
  return successor === undefined
    ? `it needs the plug-in ${missing.file}; name it with --plugin, or add it in the app's settings`
    : `the plug-in ${successor.file}, or a module that it imports, has changed since the run was made`;
}

/** Plug-ins as plain data, with the bundled strategies and theirs. */
export interface DescribedPlugins {
  readonly plugins: readonly Plugin[];
  readonly strategies: readonly StrategyDescription[];
}

/** Equal for lists of the same code. */
export const codeKeyOf = (plugins: readonly Plugin[]): string =>
  plugins.map(({ checksum }) => checksum).join();

export function pluginsUsedBy(bots: readonly BotSpec[], loaded: readonly Plugin[]): Plugin[] {
  const needed = new Set(bots.flatMap(leavesOf).map(({ type }) => type));
  const isUsed = ({ types }: Plugin): boolean => types.some((type) => needed.has(type));
  // A plug-in can borrow only from those before it.
  for (const plugin of loaded.toReversed()) {
    if (isUsed(plugin)) plugin.borrowed?.forEach((type) => needed.add(type));
  }
  return loaded.filter(isUsed);
}
