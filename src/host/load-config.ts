import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Panel } from '../../engine/config/experiment.ts';
import { LIMITS } from '../../engine/config/limits.ts';
import type { ConfigFiles } from '../../engine/config/read/reading.ts';
import { gauntletOf, type Gauntlet } from '../../engine/kinds/gauntlet/gauntlet.ts';
import {
  readConfig,
  resolveBot,
  resolvePanel,
  type CheckedConfig,
  type FileExperiment,
} from '../../engine/kinds/read-config.ts';
import type { Training } from '../../engine/kinds/training/experiment.ts';
import { InputError, type Diagnostic } from '../../engine/problems/diagnostic.ts';
import type { NamedSpot } from '../../engine/solver/spot.ts';
import type { BotSpec } from '../../engine/strategy/bot-spec.ts';
import type { StrategyRegistry } from '../../engine/strategy/registry.ts';
import { BUNDLED_CONFIGS } from './bundled-files.ts';
import { pinData } from './data-files/pin-data.ts';
import { fileError, readTextFile } from './files/text-files.ts';

const BUNDLED_BOTS = join(BUNDLED_CONFIGS, 'bots');

/** Throws an InputError with every fault. */
export function loadExperiment(
  file: string,
  registry: StrategyRegistry,
  wanted = 'a simulation or a sweep',
): { experiment: FileExperiment | Training; warnings: readonly Diagnostic[] } {
  const { kind, diagnostics, resolved } = checkConfig(file, registry);
  if (kind === 'bot' || kind === 'panel' || kind === 'spot')
    throw fileError(file, `this is a ${kind}, not ${wanted}`);
  if (resolved === undefined || !('kind' in resolved)) throw new InputError(diagnostics);
  return { experiment: resolved, warnings: diagnostics };
}

/** Throws an InputError with every fault. */
export function loadSpot(file: string): NamedSpot & { warnings: readonly Diagnostic[] } {
  const { kind, diagnostics, resolved } = readConfig(file, {
    files: filesOnDisk('.'),
    strategies: [],
  });
  if (kind !== undefined && kind !== 'spot') throw fileError(file, `this is a ${kind}, not a spot`);
  if (resolved === undefined || !('spot' in resolved)) throw new InputError(diagnostics);
  return { ...resolved, warnings: diagnostics };
}

/** A bundled bot by name, or a file ending in `.toml`. Throws an InputError with every fault. */
export function loadBot(
  reference: string,
  fromFolder: string,
  registry: StrategyRegistry,
): BotSpec {
  return resolveBot(reference, { files: filesOnDisk(fromFolder), strategies: registry.describe() });
}

/** A bundled panel by name, or a file ending in `.toml`. Throws an InputError with every fault. */
export function loadPanel(
  reference: string,
  fromFolder: string,
  registry: StrategyRegistry,
): Panel {
  return resolvePanel(reference, {
    files: filesOnDisk(fromFolder),
    strategies: registry.describe(),
  });
}

/** From references to bots and a panel, as a user gives them. */
export function loadGauntlet(
  {
    bot,
    against,
    panel = 'standard',
    sessionHands,
  }: { bot: string; against?: string; panel?: string; sessionHands?: number },
  registry: StrategyRegistry,
): Gauntlet {
  const [judged, baseline] = [bot, against ?? []].flat().map((one) => loadBot(one, '.', registry));
  return gauntletOf(judged, baseline, loadPanel(panel, '.', registry), {
    sessionHands,
    strategies: registry.describe(),
  });
}

/** `unsavedText` stands in for the file, which then need not exist. */
export function checkConfig(
  file: string,
  registry: StrategyRegistry,
  unsavedText?: string,
): CheckedConfig {
  const disk = filesOnDisk('.');
  const read = (wanted: string): string => {
    if (unsavedText === undefined || identify(wanted) !== identify(file)) return disk.read(wanted);
    if (Buffer.byteLength(unsavedText) <= LIMITS.fileMegabytes * 1024 * 1024) return unsavedText;
    throw fileError(file, `the text is larger than the limit of ${LIMITS.fileMegabytes} MB`);
  };
  return readConfig(file, { files: { ...disk, read }, strategies: registry.describe() });
}

export function bundledBotNames(): string[] {
  return readdirSync(BUNDLED_BOTS)
    .filter((name) => name.endsWith('.toml'))
    .map((name) => basename(name, '.toml'))
    .sort();
}

function filesOnDisk(folder: string): ConfigFiles {
  return {
    bundledBots: bundledBotNames,
    bundledFile: (name) => join(BUNDLED_BOTS, `${name}.toml`),
    bundledPanel: (name) => join(BUNDLED_CONFIGS, 'panels', `${name}.toml`),
    resolve(written, holder) {
      // A file written on Windows must mean the same everywhere.
      const path = written.replaceAll('\\', '/');
      return isAbsolute(path) ? path : join(holder === undefined ? folder : dirname(holder), path);
    },
    identify,
    pinData: (written, holder) => pinData(written, holder === undefined ? folder : dirname(holder)),
    read: (file) => readTextFile(file, LIMITS.fileMegabytes),
  };
}

function identify(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    // Not on disk: reading it says why, unless it is an editor's new file.
    return resolve(file);
  }
}
