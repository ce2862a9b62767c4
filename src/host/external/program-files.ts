import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { botsOf, externalBotsOf, type Experiment } from '../../../engine/kinds/kinds.ts';
import { type BotSpec, withSetting } from '../../../engine/strategy/bot-spec.ts';
import {
  externalOf,
  type ExternalSpec,
  filled,
} from '../../../engine/strategy/external-program.ts';
import { servedByPrefix, servedIn } from '../../../engine/strategy/served-spec.ts';
import { checksumOfFiles } from '../files/checksum.ts';
import { localModulesOf } from '../files/local-modules.ts';

/** A file that a bot's command runs or loads. */
export interface ProgramFile {
  /** Absolute. */
  readonly file: string;
  /** Of it and of the JavaScript modules that it imports. */
  readonly checksum: string;
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
const checksumNow = (file: string): string => checksumOfFiles(localModulesOf(file));

/** Every file that a served strategy's arguments, variables or values name, since its weights are the bot too. */
export function servedFilesOf(bot: BotSpec): string[] {
  return servedIn(bot).flatMap(({ source, params }) => {
    if ('url' in source) return [];
    const { command, env, folder } = filled(source, params);
    const filesAmong = (words: readonly string[]): string[] =>
      words.map((word) => resolve(folder, word)).filter(isFile);
    const [program, args] = [resolve(folder, command[0]), command.slice(1)];
    const named = filesAmong([...args, ...Object.values(params).map(String)]);
    const own = isOwnProgram(program, named[0], folder) ? [program] : [];
    // As in --weights=net.npz
    const assigned = args.map((word) => word.slice(word.indexOf('=') + 1));
    return [...new Set([...own, ...named, ...filesAmong([...assigned, ...Object.values(env)])])];
  });
}

/** The swept bot with each combination of the values that reach a served strategy. */
function servedPointsOf(experiment: Experiment): BotSpec[] {
  if (!('challengers' in experiment)) return [];
  const prefixes = servedByPrefix(experiment.bot).map(([prefix]) => prefix);
  return experiment.parameters
    .filter(({ path }) => prefixes.some((prefix) => path.startsWith(prefix)))
    .reduce(
      (bots, { path, values }) =>
        bots.flatMap((bot) => values.map((value) => withSetting(bot, path, value))),
      [experiment.bot],
    );
}

/** One from elsewhere that runs a script is an interpreter, whose upgrade leaves the bot the same. */
const isOwnProgram = (program: string, script: string | undefined, folder: string): boolean =>
  isFile(program) && (script === undefined || dirname(program) === folder);

/**
 * Those of the served strategies; and for each external bot, the first word of its command that names a file: the script, or the program itself if
 * it is given by path. Later ones may be files that it writes.
 */
export function programFilesOf(experiment: Experiment): ProgramFile[] {
  const files = externalBotsOf(experiment).flatMap((bot) => {
    const { command, folder } = (externalOf(bot) as ExternalSpec).program;
    const [program, ...args] = command.map((word) => resolve(folder, word));
    const script = args.find(isFile);
    return isOwnProgram(program, script, folder) ? program : (script ?? []);
  });
  const bots = [...botsOf(experiment), ...servedPointsOf(experiment)];
  const all = new Set([...files, ...bots.flatMap(servedFilesOf)]);
  return [...all].map((file) => ({ file, checksum: checksumNow(file) }));
}

export function whyProgramsDiffer(stored: readonly ProgramFile[]): string | undefined {
  const changed = stored.find(
    ({ file, checksum }) => !isFile(file) || checksumNow(file) !== checksum,
  );
  return changed && `the bot's program ${changed.file} has changed since the run was made`;
}
