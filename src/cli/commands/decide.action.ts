import type { Decision } from '../../../engine/grid/decisions/decision-json.ts';
import { parseDecisionRequest } from '../../../engine/grid/decisions/decision-request.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { type Comparison, holds } from '../../../engine/strategy/policy.ts';
import { formatShort } from '../../../engine/reports/numbers.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { deciderOf } from '../../host/tasks/decision-tasks.ts';
import { inThisThread } from '../../host/tasks/task.ts';
import { gridBotOf, type GridBotOptions } from '../grid-bot.ts';
import { readJsonFile } from '../grid-request.ts';
import { answerLines } from '../json-lines.ts';
import { formatTable, print, printJson } from '../output.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface DecideOptions extends PluginOptions, GridBotOptions {
  /** True if the file is the argument, or else standard input. */
  readonly batch?: string | true;
  readonly json?: boolean;
}

export async function decide(file: string | undefined, options: DecideOptions): Promise<void> {
  const { batch } = options;
  const source = typeof batch === 'string' ? batch : (file ?? (batch && '-'));
  if (source === undefined) throw new InputError('give a request, or --batch');
  if ((file ?? source) !== source)
    throw new InputError('give either a request or --batch, not both');
  const { registry } = await loadPlugins(options.plugin ?? []);
  const answer = deciderOf(gridBotOf(options, registry), inThisThread(registry));
  if (batch !== undefined) return answerLines(source, (json) => answer(parseDecisionRequest(json)));
  const decision = answer(await readJsonFile(source, parseDecisionRequest));
  if (options.json) printJson(decision);
  else print(describe(decision));
}

function describe({ holeCards, position, street, actions }: Decision): string {
  const reasons = actions.flatMap(({ actionName, reasons }) =>
    reasons.map((one) => ({ actionName, ...one })),
  );
  const rows = reasons.map(({ actionName, probability, rule, clamped, compared }) => [
    actionName,
    `${formatShort(100 * probability)}%`,
    clamped ? `${rule}, made legal` : rule,
    compared.map(describeTest).join('; '),
  ]);
  const figures = new Map(reasons.flatMap((one) => Object.entries(one.figures)));
  return [
    `${holeCards}, ${position}, ${street}`,
    formatTable([['Action', 'Chance', 'Rule', 'Tests'], ...rows], 4),
    Array.from(figures, ([name, value]) => `${name} ${formatShort(value)}`).join(', '),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function describeTest(test: Comparison): string {
  const { quantity, value, relation, threshold } = test;
  return `${quantity} ${formatShort(value)} ${holds(test) ? '' : 'not '}${relation} ${formatShort(threshold)}`;
}
