import { z } from 'zod';
import type { Refusal } from '../../../engine/listing/hand-index.ts';
import type { ComparisonProgress } from '../../../engine/listing/list-comparison.ts';
import { STAGES } from '../../../engine/listing/listed-hand.ts';
import { SORT_COLUMNS } from '../../../engine/listing/sorting.ts';
import {
  type ComparedDecision,
  COMPARISON_SPLITS,
} from '../../../engine/study/comparison-tally.ts';
import type { ListPage, ListProgress, ListQuery } from '../../host/listing/hand-list.ts';
import { method, path } from '../declare.ts';
import { DEPTHS } from '../depths.ts';
import { table } from './runs.ts';

export type { ListPage, ListProgress, ListQuery };

/** When it was opened. With another time, it is read afresh. */
export const opened = z.number().default(0);

const source = z.union([
  z.strictObject({ file: path, opened }),
  z.strictObject({ run: path, table, subject: z.string().optional(), opened }),
  z.strictObject({ played: z.literal(true), opened }),
]);

/** A file or folder of hand histories, a run's table, or the game by hand. */
export type ListSource = z.infer<typeof source>;

export const FILTER_LENGTH = 2000;
const typed = z.string().max(FILTER_LENGTH);

const query = z.strictObject({
  filter: z.strictObject({
    id: typed,
    player: typed,
    position: typed,
    cards: typed,
    street: z.enum(['', ...STAGES]),
    line: typed,
  }),
  sorting: z
    .strictObject({ column: z.enum(SORT_COLUMNS), direction: z.enum(['ascending', 'descending']) })
    .optional(),
});

const job = z.strictObject({
  /** The id of a resolved bot. */
  bot: z.string(),
  player: typed,
  depth: z.number().min(DEPTHS.min).max(DEPTHS.max),
});

export type ComparisonJob = z.infer<typeof job>;

const count = z.int().min(0);
/** `length` is how many hands it is known to have, refused ones too. */
const list = { source, length: count };

export const handListMethods = {
  /** Reads some more of it. Call it until it is done. */
  'list.read': method({ source }).returns<ListProgress>(),
  'list.page': method({
    ...list,
    query,
    from: count,
    count: count.max(1000),
    /** Only the hands behind this row of a comparison, which has looked at `done` hands. */
    among: z
      .strictObject({
        job,
        row: z.strictObject({ split: z.enum(COMPARISON_SPLITS), name: z.string() }),
        done: count,
      })
      .optional(),
  }).returns<ListPage>(),
  'list.refusals': method(list).returns<readonly Refusal[]>(),
  /** Compares some more of it. Call it until it is done. */
  'list.compare': method({ ...list, job }).returns<ComparisonProgress>(),
  'list.compareHand': method({ source, job, number: count.min(1) }).returns<ComparedDecision[]>(),
};
