import { type Command, Option } from 'commander';
import { LIMITS } from '../../engine/config/limits.ts';
import { wholeNumber } from './arguments.ts';
import { pluginOption, type PluginOptions } from './plugin-option.ts';

export interface ConsentFlags {
  readonly allowCommands?: boolean;
}

/** What every command that plays hands takes. */
export interface PlayFlags extends PluginOptions, ConsentFlags {
  readonly hands?: number;
  readonly workers?: number;
  readonly queue?: string;
  readonly failIfWorse?: boolean;
  readonly json?: boolean;
}

/** And what those take that make a run folder. */
export interface StartFlags extends PlayFlags {
  readonly seed?: number;
  readonly out?: string;
}

export const handsOption = (help: string): Option =>
  new Option('--hands <n>', help).argParser(wholeNumber(1, LIMITS.hands));

export const seedOption = (help: string): Option =>
  new Option('--seed <n>', help).argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER));

export const workersOption = (): Option =>
  new Option('--workers <n>', 'threads (default: one for each core)').argParser(
    wholeNumber(1, LIMITS.workers),
  );

export const failIfWorseOption = (): Option =>
  new Option('--fail-if-worse', 'exit with 1 if the verdict is worse or mixed');

export const allowCommandsOption = (): Option =>
  new Option(
    '--allow-commands',
    'let bots run their commands, with all your rights, and ask their servers',
  );

/** Adds those of `PlayFlags` that all commands take and word alike. */
export function withPlayFlags(command: Command): Command {
  return command
    .addOption(workersOption())
    .option('--queue <url>', 'have the workers of this queue play it: see "worker --help"')
    .addOption(pluginOption())
    .addOption(allowCommandsOption())
    .option('--json', 'print the results as JSON');
}

/** The same, and `--out`. */
export function withStartFlags(command: Command): Command {
  return withPlayFlags(
    command.option('--out <folder>', 'the run folder (default: a new one under runs/)'),
  );
}
