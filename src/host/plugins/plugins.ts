import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { checksumOf, checksumOfFiles } from '../files/checksum.ts';
import { localModulesOf, syntaxErrorIn } from '../files/local-modules.ts';
import { fileError, readTextFile } from '../files/text-files.ts';
import { borrowedType } from './delegation.ts';
import { PLUGIN_TOOLS, type PluginApi } from './plugin-api.ts';
import { checkedStrategyType } from './plugin-checks.ts';
import { hasChecksum, type Plugin } from './plugin-identity.ts';
import { readyTypeScript } from './typescript.ts';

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
    const saved = pluginAsSaved(file);
    plugins.push({ ...saved, ...(await runPlugin(file, saved.checksum, registry)) });
  }
  return { registry, plugins };
}

/**
 * For a worker, which must run the very code that the host did. One that has changed since is not
 * run, and fails only the tasks that use it.
 */
export async function reloadPlugins(plugins: readonly Plugin[]): Promise<StrategyRegistry> {
  const changed = withDependants(plugins.filter(hasChanged), plugins);
  const sound = plugins.filter((plugin) => !changed.includes(plugin));
  const { registry } = await loadPlugins(sound.map(({ file }) => file));
  for (const { file, types } of changed) {
    const fault = fileError(
      file,
      'this plug-in, or one that it builds on, has changed since it was loaded',
    );
    for (const type of types) registry.withhold(type, fault);
  }
  return registry;
}

function withDependants(changed: readonly Plugin[], plugins: readonly Plugin[]): Plugin[] {
  const lost = new Set(changed.flatMap(({ types }) => types));
  return plugins.filter(({ types, borrowed = [] }) => {
    const isLost = [...types, ...borrowed].some((type) => lost.has(type));
    if (isLost) for (const type of types) lost.add(type);
    return isLost;
  });
}

export function requireUnchanged(plugins: readonly Plugin[]): void {
  const changed = plugins.find(hasChanged);
  if (changed) throw fileError(changed.file, 'this plug-in has changed since it was loaded');
}

export function hasChanged({ file, checksum }: Pick<Plugin, 'file' | 'checksum'>): boolean {
  return !existsSync(file) || !hasChecksum(pluginAsSaved(file), checksum);
}

export function pluginAsSaved(file: string): Omit<Plugin, 'types'> {
  const ownChecksum = checksumOf(readTextFile(file, PLUGIN_MEGABYTES));
  const [, ...imported] = localModulesOf(file);
  if (imported.length === 0) return { file, checksum: ownChecksum };
  return { file, checksum: checksumOf(ownChecksum + checksumOfFiles(imported)), ownChecksum };
}

async function runPlugin(
  file: string,
  checksum: string,
  registry: StrategyRegistry,
): Promise<Pick<Plugin, 'types' | 'borrowed'>> {
  const [types, borrowed] = [[] as string[], [] as string[]];
  let isInstalled = false;
  const api: PluginApi = {
    ...PLUGIN_TOOLS,
    registerStrategy(definition) {
      registry.register(checkedStrategyType(definition));
      types.push(definition.type);
    },
    strategyType(type) {
      // A run must know from the start which other plug-ins it needs.
      if (isInstalled) throw new Error('call strategyType before registerStrategy, not inside it');
      borrowed.push(type);
      return borrowedType(type, registry);
    },
  };
  try {
    await readyTypeScript(file);
    // Modules are cached by address, so the checksum is what lets an edited file load again.
    const address = `${pathToFileURL(file).href}?${checksum}`;
    const { default: install } = (await import(/* @vite-ignore */ address)) as { default: unknown };
    if (typeof install !== 'function') throw new Error('its default export is not a function');
    await (install as (lab: PluginApi) => unknown)(api);
    isInstalled = true;
  } catch (error) {
    if (error instanceof InputError && error.diagnostics[0].span) throw error;
    const located = error instanceof SyntaxError ? syntaxErrorIn(file) : undefined;
    if (located)
      throw new InputError([
        { ...located, message: `the plug-in failed to load: ${located.message}` },
      ]);
    throw fileError(file, `the plug-in failed to load: ${messageOf(error)}`);
  }
  if (types.length === 0) throw fileError(file, 'the plug-in registers no strategy');
  return borrowed.length > 0 ? { types, borrowed } : { types };
}
