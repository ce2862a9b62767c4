import { z } from 'zod';
import type { Decision, DecisionRequest } from '../../engine/grid/decisions/decision-json.ts';
import { parseDecisionRequest } from '../../engine/grid/decisions/decision-request.ts';
import { FieldError } from '../../engine/grid/protocol/json-input.ts';
import { checkedObject } from '../host/checked-object.ts';
import { permitToAsk } from '../host/external/consent.ts';
import { loadBot } from '../host/load-config.ts';
import { loadPlugins } from '../host/plugins/plugins.ts';
import { deciderOf } from '../host/tasks/decision-tasks.ts';
import { inThisThread } from '../host/tasks/task.ts';
import { asPrinted } from './as-printed.ts';

interface DecideOptions {
  /** Plug-in files, which run with all your rights. */
  readonly plugins?: readonly string[];
  /** Lets a served bot run its command, with all your rights, or contact its server. */
  readonly allowCommands?: boolean;
}

const OPTIONS = z.object({
  plugins: z.array(z.string()).optional(),
  allowCommands: z.boolean().optional(),
});

/** What a bot does in a spot, and why. A list of spots is much quicker than a call for each. */
export function decide(
  bot: string,
  request: DecisionRequest,
  options?: DecideOptions,
): Promise<Decision>;
export function decide(
  bot: string,
  requests: readonly DecisionRequest[],
  options?: DecideOptions,
): Promise<Decision[]>;
export async function decide(
  bot: string,
  asked: unknown,
  options: DecideOptions = {},
): Promise<Decision | Decision[]> {
  checkedObject({ ...options, bot }, OPTIONS.extend({ bot: z.string() }));
  const { registry } = await loadPlugins(options.plugins ?? []);
  const spec = loadBot(bot, '.', registry);
  const permit = permitToAsk([spec], options.allowCommands, 'pass allowCommands: true');
  const decider = deciderOf({ bot: spec, permit }, inThisThread(registry));
  const answer = (request: unknown): Decision => asPrinted(decider(parseDecisionRequest(request)));
  if (!Array.isArray(asked)) return answer(asked);
  return asked.map((request, index) => {
    try {
      return answer(request);
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      throw new FieldError(
        ...error.faults.map(({ path, message }) => ({ path: [index, ...path], message })),
      );
    }
  });
}
