import { type Command, Option } from 'commander';
import { LIMITS } from '../../../engine/config/limits.ts';
import { wholeNumber } from '../arguments.ts';
import { pluginOption, type PluginOptions } from '../plugin-option.ts';

export interface ResumeFlags extends PluginOptions {
  readonly hands?: number;
  readonly tournaments?: number;
  readonly workers?: number;
  readonly queue?: string;
  readonly allowCommands?: boolean;
  readonly json?: boolean;
}

export interface StartFlags extends ResumeFlags {
  readonly seed?: number;
  readonly out?: string;
  readonly phh?: string;
}

const loadActions = (): Promise<typeof import('./play.action.ts')> => import('./play.action.ts');

export function addPlayCommands(program: Command): void {
  startCommand(program, 'run', 'simulation')
    .description('play a simulation and estimate each win rate')
    .option('--phh <file>', 'also write every hand to a .phhs file')
    .action(async (file: string, options: StartFlags) => {
      await (await loadActions()).start('simulation', file, options);
    });

  startCommand(program, 'sweep', 'sweep')
    .description("play a sweep and estimate each value's gain")
    .action(async (file: string, options: StartFlags) => {
      await (await loadActions()).start('sweep', file, options);
    });

  playCommand(program, 'resume', 'extend the run to this length')
    .description('finish an interrupted run')
    .argument('<run>', 'the run folder')
    .action(async (folder: string, options: ResumeFlags) => {
      await (await loadActions()).resume(folder, options);
    });
}

function startCommand(program: Command, name: string, kind: string): Command {
  return playCommand(program, name, "the length, in place of the file's")
    .argument(`<${kind}>`, `the ${kind}'s .toml file`)
    .option('--seed <n>', "in place of the file's", wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option('--out <folder>', 'the run folder (default: a new one under runs/)');
}

function playCommand(program: Command, name: string, lengthHelp: string): Command {
  const length = wholeNumber(1, LIMITS.hands);
  const tournaments = new Option('--tournaments <n>', 'the same, but refused for a cash game');
  return program
    .command(name)
    .option('--hands <n>', `${lengthHelp}: hands, or tournaments if it plays those`, length)
    .addOption(tournaments.argParser(length).conflicts('hands'))
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(1, LIMITS.workers))
    .option('--queue <url>', 'have the workers of this queue play it: see "worker --help"')
    .addOption(pluginOption())
    .option('--allow-commands', 'let external bots run their commands, with all your rights')
    .option('--json', 'print the results as JSON');
}
