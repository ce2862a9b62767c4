import { Option, type Command } from 'commander';
import { LIMITS } from '../../../engine/config/limits.ts';
import { wholeNumber } from '../arguments.ts';
import {
  failIfWorseOption,
  handsOption,
  seedOption,
  withPlayFlags,
  withStartFlags,
} from '../play-flags.ts';
import type { FileFlags, ResumeFlags } from './play.action.ts';

const loadActions = (): Promise<typeof import('./play.action.ts')> => import('./play.action.ts');

export function addPlayCommands(program: Command): void {
  startCommand(
    program,
    'run',
    'simulation',
    "the simulation's .toml file, or a bot to play at the usual table",
  )
    .description('play a simulation and estimate each win rate')
    .option('--phh <file>', 'also write every hand to a .phhs file')
    .action(async (file: string, options: FileFlags) => {
      await (await loadActions()).start('run', file, options);
    });

  startCommand(program, 'sweep', 'sweep', "the sweep's .toml file")
    .description("play a sweep and estimate each value's gain")
    .option('--phh <file>', "also write every hand, and each point's changed ones, to a .phhs file")
    .addOption(failIfWorseOption())
    .action(async (file: string, options: FileFlags) => {
      await (await loadActions()).start('sweep', file, options);
    });

  withPlayFlags(commandOfLength(program, 'resume', 'extend the run to this length'))
    .description('finish an interrupted run')
    .argument('<run>', 'the run folder')
    .addOption(failIfWorseOption())
    .action(async (folder: string, options: ResumeFlags) => {
      await (await loadActions()).resume(folder, options);
    });
}

function startCommand(program: Command, name: string, kind: string, help: string): Command {
  return withStartFlags(
    commandOfLength(program, name, "the length, in place of the file's")
      .argument(`<${kind}>`, help)
      .addOption(seedOption("in place of the file's")),
  );
}

function commandOfLength(program: Command, name: string, help: string): Command {
  const tournaments = new Option('--tournaments <n>', 'the same, but refused for a cash game');
  return program
    .command(name)
    .addOption(handsOption(`${help}: hands, or tournaments if it plays those`))
    .addOption(tournaments.argParser(wholeNumber(1, LIMITS.hands)).conflicts('hands'));
}
