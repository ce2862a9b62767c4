import { computed, type ComputedRef, watchEffect } from 'vue';
import type { HandRow } from '../../../../engine/listing/hand-index.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import { call } from '../../ipc.ts';
import { useListing } from './listing-store.ts';

/** Three are held: the one in view and its neighbours. */
const PAGE_ROWS = 80;

/** While hands are read, the rows follow each time that there are this many times as many. */
const GROWTH = 1.5;

export interface Rows {
  readonly at: (place: number) => HandRow | undefined;
  readonly isEmpty: ComputedRef<boolean>;
  readonly error: ComputedRef<unknown>;
}

/** The rows around the first one in view. */
export function useRows(first: () => number): Rows {
  const listing = useListing();
  const from = computed(() => Math.max(0, Math.floor(first() / PAGE_ROWS) - 1) * PAGE_ROWS);
  const extent = computed(() => {
    const { progress } = listing;
    return progress?.isDone
      ? Infinity
      : progress && Math.floor(Math.log(progress.hands) / Math.log(GROWTH));
  });
  const { value: page, error } = useLoaded(
    () => {
      const { source, query } = listing;
      return source && extent.value !== undefined ? { source, query, from: from.value } : undefined;
    },
    (request) => call('list.page', { ...request, count: 3 * PAGE_ROWS }),
  );
  watchEffect(() => page.value && (listing.total = page.value.total));
  return {
    at: (place) => page.value?.rows[place - page.value.from],
    isEmpty: computed(() => page.value?.total === 0),
    error: computed(() => error.value),
  };
}
