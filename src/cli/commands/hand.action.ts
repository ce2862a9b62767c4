import {
  type ExplainedHand,
  explainHand,
} from '../../../engine/experiments/trials/explain-hand.ts';
import { RecordedMatch } from '../../../engine/experiments/external/recorded-match.ts';
import { Match } from '../../../engine/experiments/trials/match.ts';
import { phhAt } from '../../../engine/experiments/trials/trial-hands.ts';
import type { Choice } from '../../../engine/strategy/policy.ts';
import { isAggressive } from '../../../engine/table/action.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { Run } from '../../host/runs/run.ts';
import { fileError } from '../../host/files/text-files.ts';
import { formatTable, print, printJson, tell } from '../output.ts';
import { pointKeyOf } from '../point-key.ts';
import type { InspectOptions } from './inspect.ts';

export async function hand(folder: string, number: number, options: InspectOptions): Promise<void> {
  const run = new Run(folder);
  const strategies = await loadPlugins(options.plugin ?? []);
  const key = options.point === undefined ? undefined : pointKeyOf(run, options.point);
  const address = { tournament: options.tournament, hand: number };
  if (run.plan.game.tournament && address.tournament === undefined) {
    throw fileError(folder, 'this run plays tournaments; say which one with --tournament');
  }
  const reason = run.whyNotPlayable(strategies);
  if (reason !== undefined) {
    const phh = key === undefined ? run.storedHand(address) : undefined;
    if (phh === undefined) throw fileError(folder, `cannot play this hand again: ${reason}`);
    tell(`${folder}: warning: only the hand's actions can be shown, because ${reason}`);
    return options.json ? printJson({ phh }) : print(phh.trimEnd());
  }

  const recording = await run.recordingOf(address);
  const match = recording
    ? new RecordedMatch(run.shownExperiment, strategies.registry, recording)
    : new Match(run.shownExperiment, strategies.registry);
  const explained = explainHand(match, address, key);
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
