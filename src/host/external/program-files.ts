import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { externalBotsOf, type Experiment } from '../../../engine/kinds/kinds.ts';
import { externalOf, type ExternalSpec } from '../../../engine/strategy/external-program.ts';
import { checksumOfFiles } from '../files/checksum.ts';
import { localModulesOf } from '../files/local-modules.ts';

/** A file that an external bot's command runs. */
export interface ProgramFile {
  /** Absolute. */
  readonly file: string;
  /** Of it and of the JavaScript modules that it imports. */
  readonly checksum: string;
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
const checksumNow = (file: string): string => checksumOfFiles(localModulesOf(file));

/**
 * For each bot, the first word of its command that names a file: the script, or the program itself if
 * it is given by path. Later ones may be files that it writes.
 */
export function programFilesOf(experiment: Experiment): ProgramFile[] {
  const files = externalBotsOf(experiment).flatMap((bot) => {
    const { command, folder } = (externalOf(bot) as ExternalSpec).program;
    const [program, ...args] = command.map((word) => resolve(folder, word));
    const script = args.find(isFile);
    // One from elsewhere that runs a script is an interpreter, whose upgrade leaves the bot the same.
    const isOwn = isFile(program) && (script === undefined || dirname(program) === folder);
    return isOwn ? program : (script ?? []);
  });
  return [...new Set(files)].map((file) => ({ file, checksum: checksumNow(file) }));
}

export function whyProgramsDiffer(stored: readonly ProgramFile[]): string | undefined {
  const changed = stored.find(
    ({ file, checksum }) => !isFile(file) || checksumNow(file) !== checksum,
  );
  return changed && `the external bot's program ${changed.file} has changed since the run was made`;
}
