// One worker keeps the list that the window shows. Each request names the list's origin, so a new
// worker can read it again.
import type { Refusal } from '../../../engine/listing/hand-index.ts';
import type { FoundHand } from '../../../engine/listing/listed-hand.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { TaskContext } from '../tasks/task.ts';
import { HandList, type ListPage, type ListProgress, type ListQuery } from './hand-list.ts';
import { type HandOrigin, handsFrom } from './hand-origins.ts';

/** The longest that a page of rows should wait behind other work. */
const SLICE_MS = 80;

export interface ListRequest {
  /** Another key has the origin read afresh. */
  readonly key: string;
  readonly origin: HandOrigin;
}

let kept: { readonly key: string; readonly list: HandList } | undefined;

function listOf({ key, origin }: ListRequest, { registry }: TaskContext): HandList {
  if (kept?.key !== key) {
    kept?.list.close();
    kept = { key, list: new HandList(handsFrom(origin, registry)) };
  }
  return kept.list;
}

/** A list whose reading failed is forgotten, or it would pass for a whole one. */
async function read(
  list: HandList,
  { stillWorking }: TaskContext,
  isWanted: () => boolean,
): Promise<void> {
  try {
    await list.readWhile(() => {
      stillWorking();
      return isWanted();
    });
  } catch (error) {
    kept = undefined;
    throw error;
  }
}

function forOneSlice(): () => boolean {
  const end = performance.now() + SLICE_MS;
  return () => performance.now() < end;
}

export const LIST_TASKS = {
  async readList(request: ListRequest, context: TaskContext): Promise<ListProgress> {
    const list = listOf(request, context);
    await read(list, context, forOneSlice());
    return list.progress;
  },

  /** Of the hands that have been read so far, here and below. */
  listPage: (
    request: ListRequest & { query: ListQuery; from: number; count: number },
    context: TaskContext,
  ): ListPage => listOf(request, context).page(request.query, request.from, request.count),

  listRefusals: (request: ListRequest, context: TaskContext): readonly Refusal[] =>
    listOf(request, context).index.refusals,

  /** `number` counts from 1. */
  async listedHand(
    request: ListRequest & { number: number },
    context: TaskContext,
  ): Promise<FoundHand & { readonly count: number }> {
    const [list, { number }] = [listOf(request, context), request];
    await read(list, context, () => list.index.length < number);
    const { length: count } = list.index;
    if (number > count) throw new InputError(`there is no hand ${number}: the last is ${count}`);
    return { ...list.index.found(number), count };
  },
};
