import { z } from 'zod';
import type { Decision, DecisionRequest } from '../../engine/grid/decisions/decision-json.ts';
import { parseDecisionRequest } from '../../engine/grid/decisions/decision-request.ts';
import { FieldError } from '../../engine/grid/protocol/json-input.ts';
import { checkedObject } from '../host/checked-object.ts';
import { loadBot } from '../host/load-config.ts';
import { loadPlugins } from '../host/plugins/plugins.ts';
import { deciderOf } from '../host/tasks/decision-tasks.ts';
import { asPrinted } from './as-printed.ts';

interface DecideOptions {
  /** Plug-in files, which run with all your rights. */
  readonly plugins?: readonly string[];
}

const OPTIONS = z.object({ plugins: z.array(z.string()).optional() });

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
  const decider = deciderOf(
    { bot: loadBot(bot, '.', registry) },
    { registry, stillWorking: () => {} },
  );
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
