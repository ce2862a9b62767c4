import { inspect } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { InputError, messageOf } from '../../engine/problems/diagnostic.ts';
import manifest from '../../package.json' with { type: 'json' };
import { ENGINE_FLAGS } from '../host/workers/v8-flags.ts';
import { COMMANDS } from './commands/index.ts';
import { EXIT } from './exit-codes.ts';
import { outputFailure, print, reserveOutputForResults, tell } from './output.ts';

/** A queue's URL in the wrong place is quoted back, as an unknown option or a missing file. */
const withoutPasswords = (text: string): string =>
  text.replace(/(rediss?:\/+[^\s:/@]*:)\S*@/gi, '$1***@');

function exitCodeAfter(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.invalidInput;
  const wantsTrace = process.env.HOLDEM_LAB_DEBUG !== undefined && error instanceof Error;
  tell(withoutPasswords(wantsTrace ? inspect(error) : messageOf(error)));
  return error instanceof InputError ? EXIT.invalidInput : EXIT.failed;
}

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? EXIT.done : exitCodeAfter(outputFailure(error)));
});
reserveOutputForResults();
setFlagsFromString(ENGINE_FLAGS);

const program = new Command('holdem-lab')
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({
    writeOut: (text) => print(text.trimEnd()),
    outputError: (text) => tell(withoutPasswords(text).trimEnd()),
  })
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitCodeAfter(error);
}
