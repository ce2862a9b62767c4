// One worker keeps the list that the window shows, and a bot's comparison with it. Each request says
// what they are and how far they had come, so a worker that takes its place can catch up.
import type { Refusal } from '../../../engine/listing/hand-index.ts';
import {
  type ComparisonProgress,
  type ComparisonSettings,
  ListComparison,
  type RowName,
} from '../../../engine/listing/list-comparison.ts';
import type { FoundHand } from '../../../engine/listing/listed-hand.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { buildBot } from '../../../engine/strategy/build-bot.ts';
import type { StrategyBot } from '../../../engine/strategy/strategy-bot.ts';
import { compareHand } from '../../../engine/study/compare-hand.ts';
import type { ComparedDecision } from '../../../engine/study/comparison-tally.ts';
import { permitted } from '../served/permitted.ts';
import type { Permitted, TaskContext } from '../tasks/task.ts';
import { HandList, type ListPage, type ListProgress, type ListQuery } from './hand-list.ts';
import { type HandOrigin, handsFrom } from './hand-origins.ts';

/** The longest that a page of rows should wait behind other work. */
const SLICE_MS = 80;

export interface ListRequest {
  /** Another key has the origin read afresh. */
  readonly key: string;
  readonly origin: HandOrigin;
  /** How many hands are needed, refused ones too. */
  readonly length: number;
}

export interface ComparisonJob extends ComparisonSettings, Permitted {
  readonly bot: BotSpec;
}

export interface PageRequest extends ListRequest {
  readonly query: ListQuery;
  readonly from: number;
  readonly count: number;
  /** Only the hands behind this row of a comparison, which has looked at `done` hands. */
  readonly among?: { readonly job: ComparisonJob; readonly row: RowName; readonly done: number };
}

interface Kept {
  readonly key: string;
  readonly list: HandList;
  compared?: { readonly key: string; readonly comparison: ListComparison };
}

let kept: Kept | undefined;

/** The test to go on by: while work is needed, and then for `spareMs` more. */
function pace({ stillWorking }: TaskContext, isNeeded: () => boolean, spareMs = 0): () => boolean {
  const end = performance.now() + spareMs;
  return () => {
    stillWorking();
    return isNeeded() || performance.now() < end;
  };
}

function keptFor({ key, origin, length }: ListRequest, context: TaskContext, spareMs = 0): Kept {
  if (kept?.key !== key) kept?.list.close();
  const current =
    kept?.key === key ? kept : { key, list: new HandList(handsFrom(origin, context)) };
  // If reading fails, the list is forgotten, or it would pass for a whole one.
  kept = undefined;
  current.list.readWhile(pace(context, () => current.list.index.length < length, spareMs));
  return (kept = current);
}

const botOf = ({ bot, permit }: ComparisonJob, context: TaskContext): StrategyBot =>
  buildBot(bot, permitted(context, permit).registry);

function comparisonFor(current: Kept, job: ComparisonJob, context: TaskContext): ListComparison {
  const { index } = current.list;
  const key = JSON.stringify([job, index.length]);
  if (current.compared?.key !== key) {
    current.compared = {
      key,
      comparison: new ListComparison(index, botOf(job, context), job),
    };
  }
  return current.compared.comparison;
}

function handOf(
  request: ListRequest & { number: number },
  context: TaskContext,
): FoundHand & { readonly count: number } {
  const { number } = request;
  const { index } = keptFor({ ...request, length: number }, context).list;
  const { length: count } = index;
  if (number > count) throw new InputError(`there is no hand ${number}: the last is ${count}`);
  return { ...index.found(number), count };
}

export const LIST_TASKS = {
  readList: (request: ListRequest, context: TaskContext): ListProgress =>
    keptFor(request, context, SLICE_MS).list.progress,

  listPage({ query, from, count, among, ...request }: PageRequest, context: TaskContext): ListPage {
    const current = keptFor(request, context);
    if (among === undefined) return current.list.page(query, from, count);
    const comparison = comparisonFor(current, among.job, context);
    comparison.compareWhile(pace(context, () => comparison.done < among.done));
    const marks = { key: JSON.stringify(among), find: () => comparison.differencesIn(among.row) };
    return current.list.page(query, from, count, marks);
  },

  listRefusals: (request: ListRequest, context: TaskContext): readonly Refusal[] =>
    keptFor(request, context).list.index.refusals,

  /** `number` counts from 1, here and below. */
  listedHand: handOf,

  compareList(
    request: ListRequest & { job: ComparisonJob },
    context: TaskContext,
  ): ComparisonProgress {
    const comparison = comparisonFor(keptFor(request, context), request.job, context);
    comparison.compareWhile(pace(context, () => false, SLICE_MS));
    return comparison.progress;
  },

  /** At every decision whose cards are known. */
  compareListedHand(
    request: ListRequest & { job: ComparisonJob; number: number },
    context: TaskContext,
  ): ComparedDecision[] {
    const { record } = handOf(request, context);
    const { job } = request;
    return record ? compareHand(botOf(job, context), record, () => true, job.depth) : [];
  },
};
