import { type Command, Option } from 'commander';
import { SOLVE_KEYS } from '../../../engine/config/spot-keys.ts';
import { DEFAULT_AUDIT, MOST_SPOTS } from '../../../engine/kinds/audit/settings.ts';
import { BOUNDS } from '../../../engine/kinds/exploit/settings.ts';
import { MAX_SEATS, MIN_SEATS } from '../../../engine/table/hand-setup.ts';
import { decimal, wholeNumber } from '../arguments.ts';
import { handsOption, seedOption, withStartFlags, workersOption } from '../play-flags.ts';
import type { AuditFlags } from './audit.action.ts';
import type { SolveFlags } from './solve.action.ts';

export function addSolverCommands(program: Command): void {
  const { min, max } = SOLVE_KEYS.target;
  program
    .command('solve')
    .description('solve a heads-up spot after the flop')
    .argument('<spot>', 'a .toml file with [solve], or a saved .solution')
    .option('--line <steps>', 'show this decision, as in "check, bet 700, call, 7h"')
    .option('--grid', 'print the decision as a strategy_grid response')
    .option('--save <file>', 'keep the solution in a .solution file')
    .option(
      '--target <share>',
      "in place of the file's exploitability to stop at",
      decimal(min, max),
    )
    .addOption(
      new Option('--estimate', 'only say how much memory it needs').conflicts([
        'line',
        'grid',
        'save',
      ]),
    )
    .option(
      '--memory <megabytes>',
      'refuse a larger spot (default: 3/4 of all)',
      wholeNumber(1, 2 ** 30),
    )
    .addOption(workersOption())
    .option('--json', 'print the results as JSON')
    .action(async (file: string, flags: SolveFlags) => {
      await (await import('./solve.action.ts')).runSolve(file, flags);
    });

  const { spots, seats, stackBb, seed } = DEFAULT_AUDIT;
  const audit = program
    .command('audit')
    .description("rank a bot's rules by what they lose against a solver")
    .argument('<bot>', "a bundled bot's name, or a .toml file")
    .option('--spots <n>', 'turn and river spots to solve', wholeNumber(1, MOST_SPOTS), spots)
    .addOption(handsOption('hands to draw them from (default: 200 for each)'))
    .option('--seats <n>', 'the size of its table', wholeNumber(MIN_SEATS, MAX_SEATS), seats)
    .option('--stack-bb <n>', 'every stack, in big blinds', wholeNumber(...BOUNDS.stackBb), stackBb)
    .addOption(seedOption('selects the cards').default(seed));
  withStartFlags(audit).action(async (bot: string, flags: AuditFlags) => {
    await (await import('./audit.action.ts')).runAudit(bot, flags);
  });
}
