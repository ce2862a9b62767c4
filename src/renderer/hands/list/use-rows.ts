import { computed, type ComputedRef, watchEffect } from 'vue';
import type { HandRow } from '../../../../engine/listing/hand-index.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import { useListing } from './listing-store.ts';

/** Three are held: the one in view and its neighbours. */
const PAGE_ROWS = 80;

/** Changes whenever the hands that are done double, since new rows may mean sorting them all again. */
function milestoneOf(progress: { isDone: boolean } | undefined, done: number): number | undefined {
  return progress && (progress.isDone ? Infinity : Math.floor(Math.log2(done)));
}

export interface Rows {
  readonly at: (place: number) => HandRow | undefined;
  readonly isEmpty: ComputedRef<boolean>;
  readonly error: ComputedRef<unknown>;
}

/** The rows around the first one in view. */
export function useRows(first: () => number): Rows {
  const listing = useListing();
  const from = computed(() => Math.max(0, Math.floor(first() / PAGE_ROWS) - 1) * PAGE_ROWS);
  const read = computed(() => milestoneOf(listing.progress, listing.length));
  const compared = computed(() => {
    const { row, progress } = listing.compared;
    return row && milestoneOf(progress, progress?.done ?? 0);
  });
  const { value: page, error } = useLoaded(
    () => {
      const { source, query } = listing;
      const selection = [source, query, listing.compared.row, compared.value];
      return read.value === undefined ? undefined : { from: from.value, selection };
    },
    ({ from }) => listing.page(from, 3 * PAGE_ROWS),
  );
  watchEffect(() => page.value && (listing.total = page.value.total));
  return {
    at: (place) => page.value?.rows[place - page.value.from],
    isEmpty: computed(() => page.value?.total === 0),
    error: computed(() => error.value),
  };
}
