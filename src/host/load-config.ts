import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Panel } from '../../engine/config/experiment.ts';
import { LIMITS } from '../../engine/config/limits.ts';
import type { ConfigFiles } from '../../engine/config/read/reading.ts';
import type { SpotTests } from '../../engine/grid/spot-tests/spot-test.ts';
import { gauntletOf, type Gauntlet } from '../../engine/kinds/gauntlet/gauntlet.ts';
import {
  readConfig,
  resolveBot,
  resolvePanel,
  type CheckedConfig,
  type FileExperiment,
} from '../../engine/kinds/read-config.ts';
import { atUsualTable, USUAL_OPPONENTS } from '../../engine/kinds/simulation/usual-table.ts';
import type { Training } from '../../engine/kinds/training/experiment.ts';
import { InputError, type Diagnostic } from '../../engine/problems/diagnostic.ts';
import type { NamedSpot } from '../../engine/solver/spot.ts';
import type { BotSpec } from '../../engine/strategy/bot-spec.ts';
import type { StrategyRegistry } from '../../engine/strategy/registry.ts';
import { BUNDLED_CONFIGS } from './bundled-files.ts';
import { pinData } from './data-files/pin-data.ts';
import { fileError, readTextFile } from './files/text-files.ts';

const BUNDLED_BOTS = join(BUNDLED_CONFIGS, 'bots');

interface LoadedExperiment {
  readonly experiment: FileExperiment | Training;
  readonly warnings: readonly Diagnostic[];
}

/** Throws an InputError with every fault. */
export function loadExperiment(
  file: string,
  registry: StrategyRegistry,
  wanted = 'a simulation or a sweep',
): LoadedExperiment {
  return experimentIn(checkConfig(file, registry), file, wanted);
}

/** The same, but a bot's file or bundled name stands for that bot at the usual table. */
export function loadExperimentOrBot(
  reference: string,
  registry: StrategyRegistry,
): LoadedExperiment {
  const checked = checkConfig(fileNamed(reference), registry);
  const { kind, diagnostics, resolved } = checked;
  if (kind !== 'bot') return experimentIn(checked, reference, 'a simulation, a sweep or a bot');
  if (resolved === undefined || !('strategies' in resolved)) throw new InputError(diagnostics);
  const opponents = USUAL_OPPONENTS.map(([name, count]) => ({
    bot: loadBot(name, '.', registry),
    count,
  }));
  return {
    experiment: atUsualTable(resolved, opponents, registry.describe()),
    warnings: diagnostics,
  };
}

function experimentIn(
  { kind, diagnostics, resolved }: CheckedConfig,
  file: string,
  wanted: string,
): LoadedExperiment {
  if (kind === 'bot' || kind === 'panel' || kind === 'spot' || kind === 'test')
    throw fileError(file, `this is a ${kind}, not ${wanted}`);
  if (resolved === undefined || !('kind' in resolved)) throw new InputError(diagnostics);
  return { experiment: resolved, warnings: diagnostics };
}

/** Throws an InputError with every fault. */
export function loadSpotTests(
  file: string,
  registry: StrategyRegistry,
): SpotTests & { warnings: readonly Diagnostic[] } {
  const { kind, diagnostics, resolved } = checkConfig(file, registry);
  if (kind !== undefined && kind !== 'test') throw fileError(file, `this is a ${kind}, not a test`);
  if (resolved === undefined || !('spots' in resolved)) throw new InputError(diagnostics);
  return { ...resolved, warnings: diagnostics };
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

/** `unsavedText` stands in for the file, or for one that it refers to, which then need not exist. */
export function checkConfig(
  file: string,
  registry: StrategyRegistry,
  unsavedText?: string,
  unsavedFile = file,
): CheckedConfig {
  const disk = filesOnDisk('.');
  const read = (wanted: string): string => {
    if (unsavedText === undefined || identify(wanted) !== identify(unsavedFile))
      return disk.read(wanted);
    if (Buffer.byteLength(unsavedText) <= LIMITS.fileMegabytes * 1024 * 1024) return unsavedText;
    throw fileError(wanted, `the text is larger than the limit of ${LIMITS.fileMegabytes} MB`);
  };
  return readConfig(file, { files: { ...disk, read }, strategies: registry.describe() });
}

export function bundledBotNames(): string[] {
  return readdirSync(BUNDLED_BOTS)
    .filter((name) => name.endsWith('.toml'))
    .map((name) => basename(name, '.toml'))
    .sort();
}

/** A bare name is a bundled bot, as it is wherever a bot is named. */
export function fileNamed(name: string): string {
  return bundledBotNames().includes(name) ? join(BUNDLED_BOTS, `${name}.toml`) : name;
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
