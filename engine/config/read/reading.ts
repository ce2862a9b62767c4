import type { StrategyDescription } from '../../strategy/registry.ts';
import type { Findings } from '../toml/findings.ts';

/** All that the reader knows of the file system. A file is named as diagnostics should show it. */
export interface ConfigFiles {
  bundledBots(): readonly string[];
  bundledFile(name: string): string;
  bundledPanel(name: string): string;
  /** The file at a path that is written in `holder`, or that the user gave directly. */
  resolve(path: string, holder: string | undefined): string;
  /** Equal for two names of one file. */
  identify(file: string): string;
  /** Throws an InputError that says why it cannot. */
  read(file: string): string;
  /** The pinned reference for a data file as `holder` writes it. It throws in the same way. */
  pinData(written: string, holder: string | undefined): string;
}

export interface ConfigSources {
  readonly files: ConfigFiles;
  readonly strategies: readonly StrategyDescription[];
}

export interface Reading extends ConfigSources {
  readonly findings: Findings;
}

/** What a bot or an experiment is called when its file gives no name. */
export function baseNameOf(file = ''): string {
  const start = Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1;
  return file.slice(start).replace(/(?<=.)\.toml$/i, '');
}
