import { z } from 'zod';
import type { Refusal } from '../../../engine/listing/hand-index.ts';
import { STAGES } from '../../../engine/listing/listed-hand.ts';
import { SORT_COLUMNS } from '../../../engine/listing/sorting.ts';
import type { ListPage, ListProgress, ListQuery } from '../../host/listing/hand-list.ts';
import { method, path } from '../declare.ts';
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

export const handListMethods = {
  /** Reads some more of it. Call it until it is done. */
  'list.read': method({ source }).returns<ListProgress>(),
  'list.page': method({
    source,
    query,
    from: z.int().min(0),
    count: z.int().min(1).max(1000),
  }).returns<ListPage>(),
  'list.refusals': method({ source }).returns<readonly Refusal[]>(),
};
