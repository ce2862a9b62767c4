import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { checksumOf } from '../files/checksum.ts';
import { PLUGIN_TOOLS, type PluginApi } from './plugin-api.ts';
import { checkedStrategyType } from './plugin-checks.ts';
import type { Plugin } from './plugin-identity.ts';
import { fileError, readTextFile } from '../files/text-files.ts';

const PLUGIN_MEGABYTES = 64;

/** The bundled strategies and those of some plug-ins. */
export interface Strategies {
  readonly registry: StrategyRegistry;
  readonly plugins: readonly Plugin[];
}

/** Runs the files as code, so call it only with files that the user has named for that purpose. */
export async function loadPlugins(files: readonly string[]): Promise<Strategies> {
  const registry = bundledRegistry();
  const plugins: Plugin[] = [];
  for (const file of new Set(files.map((given) => resolve(given)))) {
    const checksum = checksumOfFile(file);
    plugins.push({ file, checksum, types: await runPlugin(file, checksum, registry) });
  }
  return { registry, plugins };
}

/** For a worker, which must run the very code that the host did. */
export async function reloadPlugins(plugins: readonly Plugin[]): Promise<StrategyRegistry> {
  requireUnchanged(plugins);
  return (await loadPlugins(plugins.map(({ file }) => file))).registry;
}

export function requireUnchanged(plugins: readonly Plugin[]): void {
  const changed = plugins.find(({ file, checksum }) => checksumOfFile(file) !== checksum);
  if (changed) throw fileError(changed.file, 'this plug-in has changed since it was loaded');
}

export function checksumOfFile(file: string): string {
  return checksumOf(readTextFile(file, PLUGIN_MEGABYTES));
}

async function runPlugin(
  file: string,
  checksum: string,
  registry: StrategyRegistry,
): Promise<string[]> {
  const types: string[] = [];
  const api: PluginApi = {
    ...PLUGIN_TOOLS,
    registerStrategy(definition) {
      registry.register(checkedStrategyType(definition));
      types.push(definition.type);
    },
  };
  try {
    // Modules are cached by address, so the checksum is what lets an edited file load again.
    const address = `${pathToFileURL(file).href}?${checksum}`;
    const { default: install } = (await import(/* @vite-ignore */ address)) as { default: unknown };
    if (typeof install !== 'function') throw new Error('its default export is not a function');
    await (install as (lab: PluginApi) => unknown)(api);
  } catch (error) {
    throw fileError(file, `the plug-in failed to load: ${messageOf(error)}`);
  }
  if (types.length === 0) throw fileError(file, 'the plug-in registers no strategy');
  return types;
}
