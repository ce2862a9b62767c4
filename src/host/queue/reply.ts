import * as z from 'zod/mini';
import type { Stage } from '../../../engine/experiments/course/stage.ts';
import { REQUEST_SCHEMA } from '../../../engine/grid/protocol/request-schema.ts';
import type { DealRange } from '../../../engine/experiments/plan/plan.ts';
import { failureOf } from '../../../engine/problems/bot-error.ts';
import type { TaskReply } from '../tasks/tasks.ts';
import { IDENTITY } from './identity.ts';
import { faultIn, jsonOf, printable } from './shapes.ts';

export type BatchResult = TaskReply<'playBatch'>;

const REPLY = z.object({
  job: z.string(),
  worker: IDENTITY.shape.name,
  result: z.optional(z.unknown()),
  /** In place of a result. */
  failure: z.optional(z.string()),
  /** Where a bot failed. */
  trial: z.optional(z.int()),
});

export type Reply = z.infer<typeof REPLY>;

/** Names become the keys of plain objects when batches are merged. */
const name = z.string().check(z.refine((text) => !(text in Object.prototype)));
const count = z.int().check(z.gte(0));

const notableHand = z.looseObject({
  hand: count,
  tournament: z.optional(count),
  position: count,
  players: z.optional(count),
  chips: z.number(),
  phh: z.optional(z.string()),
  decision: z.optional(z.object({ request: REQUEST_SCHEMA, holding: z.string(), botSizes: count })),
});

const RESULT: z.ZodMiniType<BatchResult> = z.object({
  batch: z.object({
    firstDeal: count,
    deals: count,
    digest: z.tuple([z.int(), z.int()]),
    sums: z.record(name, z.record(name, z.array(z.number()))),
    notable: z.record(name, z.array(notableHand)),
    unsteadyTypes: z.optional(z.array(z.string())),
  }),
  phh: z.string(),
});

export function readReply(text: string): Reply {
  const reply = REPLY.safeParse(jsonOf(text));
  if (reply.success) return reply.data;
  throw new Error(`a reply on the queue cannot be read: ${faultIn(reply.error)}`);
}

/** The result, if it is sound and answers what was asked. Whether its sums are true cannot be seen. */
export function resultOf(reply: Reply, asked: DealRange, { subjects }: Stage): BatchResult {
  if (reply.failure !== undefined) {
    throw failureOf(`${printable(reply.failure)} (on worker ${reply.worker})`, reply.trial);
  }
  const unsound = (fault: string): Error =>
    new Error(`worker ${reply.worker} sent a result that cannot be used: ${fault}`);
  const result = RESULT.safeParse(reply.result);
  if (!result.success) throw unsound(faultIn(result.error));
  const { firstDeal, deals, sums } = result.data.batch;
  if (firstDeal !== asked.firstDeal || deals !== asked.deals) {
    throw unsound('it is for other deals than those asked for');
  }
  if (Object.keys(sums).length !== subjects.length || subjects.some(({ key }) => !(key in sums))) {
    throw unsound("it is for other players than the run's");
  }
  return result.data;
}
