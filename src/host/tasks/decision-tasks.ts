import { decide } from '../../../engine/grid/decisions/decide.ts';
import type { Decision } from '../../../engine/grid/decisions/decision-json.ts';
import type { Question } from '../../../engine/grid/decisions/decision-request.ts';
import { seatedIn } from '../../../engine/grid/past.ts';
import { runSpotTest } from '../../../engine/grid/spot-tests/run-spot-test.ts';
import type { SpotOutcome, SpotTest } from '../../../engine/grid/spot-tests/spot-test.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { buildBot } from '../../../engine/strategy/build-bot.ts';
import { permitted } from '../served/permitted.ts';
import { pastFor } from './grid-memory.ts';
import type { GridSpot } from './grid-tasks.ts';
import type { Permitted, TaskContext } from './task.ts';

export const DECISION_TASKS = {
  spotTests(
    { bot, spots, permit }: Permitted & { bot: BotSpec; spots: readonly SpotTest[] },
    context: TaskContext,
  ): SpotOutcome[] {
    const { registry, stillWorking } = permitted(context, permit);
    const player = buildBot(bot, registry, stillWorking);
    return spots.map((spot) => runSpotTest(player, spot));
  },
};

/** Builds the bot once, for any number of questions. */
export function deciderOf(
  { bot, memory, permit }: Omit<GridSpot, 'request'>,
  given: TaskContext,
): (question: Question) => Decision {
  const context = permitted(given, permit);
  const built = buildBot(bot, context.registry, context.stillWorking);
  return (question) => {
    const { setup, actor, seats } = question.hand;
    const player = memory ? seatedIn(pastFor(memory, setup, context), built, actor, seats) : built;
    return decide(player, question);
  };
}
