import type { ExplainedHand } from '../../../engine/experiments/trials/explain-hand.ts';
import { phhAt } from '../../../engine/experiments/trials/trial-hands.ts';
import type { Choice } from '../../../engine/strategy/policy.ts';
import { isAggressive } from '../../../engine/table/action.ts';
import { fileError } from '../../host/files/text-files.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { replayHand } from '../../host/runs/replay-hand.ts';
import { Run } from '../../host/runs/run.ts';
import { STAGE_TASKS } from '../../host/tasks/stage-tasks.ts';
import { inThisThread } from '../../host/tasks/task.ts';
import { permitToReplay } from '../consent.ts';
import { formatTable, print, printJson, tell } from '../output.ts';
import type { ConsentFlags } from '../play-flags.ts';
import type { PluginOptions } from '../plugin-option.ts';
import { pointKeyOf } from '../point-key.ts';

export interface HandFlags extends PluginOptions, ConsentFlags {
  readonly point?: number;
  readonly table?: number;
  readonly tournament?: number;
  readonly json?: boolean;
}

export async function hand(folder: string, number: number, options: HandFlags): Promise<void> {
  const run = new Run(folder);
  const strategies = await loadPlugins(options.plugin ?? []);
  const table = (options.table ?? 1) - 1;
  const key = options.point === undefined ? undefined : pointKeyOf(run, options.point, table);
  const address = { tournament: options.tournament, hand: number };
  if (run.experiment.game.tournament && address.tournament === undefined) {
    throw fileError(folder, 'this run plays tournaments; say which one with --tournament');
  }
  const replay = await replayHand(
    run,
    { ...address, table, subject: key },
    strategies,
    (request) => STAGE_TASKS.explainHand(request, inThisThread(strategies.registry)),
    () => permitToReplay(run, options) !== undefined,
  );
  if ('phh' in replay) {
    tell(`${folder}: warning: only the hand's actions can be shown, because ${replay.reason}`);
    return options.json ? printJson({ phh: replay.phh }) : print(replay.phh.trimEnd());
  }

  const { explained } = replay;
  const phh = phhAt(explained.record, address);
  if (options.json) printJson({ phh, decisions: explained.decisions, parting: explained.parting });
  else print(`${phh}\n${reasonsOf(explained).replace(/^/gm, '# ')}`);
}

function reasonsOf({ record, decisions, parting }: ExplainedHand): string {
  const rows = record.actions.map((action, index) => {
    const { street, position, kind, streetTotal } = action;
    const { choice } = decisions[index];
    const mark = parting?.actionIndex === index ? ` (the reference: ${parting.referenceRule})` : '';
    const size = isAggressive(action) ? ` ${streetTotal}` : '';
    return [street, `p${position + 1}`, kind + size, choice.rule + mark, groundsOf(choice)];
  });
  return formatTable([['Street', 'Seat', 'Action', 'Rule', 'Because'], ...rows], Infinity);
}

function groundsOf({ compared = [], probability }: Choice): string {
  const short = (value: number): number => Number(value.toPrecision(4));
  const tests = compared.map(
    ({ quantity, value, relation, threshold }) =>
      `${quantity} ${short(value)} ${relation} ${short(threshold)}`,
  );
  return [...tests, ...(probability < 1 ? [`chance ${short(probability)}`] : [])].join('; ');
}
