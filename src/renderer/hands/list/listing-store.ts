import { defineStore } from 'pinia';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { NO_FILTER, parseLinePattern } from '../../../../engine/listing/hand-filter.ts';
import type { HandSorting } from '../../../../engine/listing/sorting.ts';
import { parseRange } from '../../../../engine/ranges/notation.ts';
import { ASSUMED_DEPTH } from '../../../../engine/table/assumed-stacks.ts';
import type {
  ListPage,
  ListProgress,
  ListQuery,
  ListSource,
} from '../../../ipc/features/hand-list.ts';
import { readTyped } from '../../equity/typed.ts';
import { call } from '../../ipc.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { useRemembered } from '../../shell/preferences.ts';
import { useComparison } from '../compare/use-comparison.ts';
import { useSitting } from '../play/sitting-store.ts';
import type { HandsTarget } from '../target.ts';
import { useSteps } from './use-steps.ts';

function sourceOf(target: HandsTarget | undefined, opened: number): ListSource | undefined {
  if (target === undefined) return undefined;
  if (!('run' in target)) return { ...target, opened };
  const { run, table, subject, isUnlisted } = target;
  return isUnlisted ? undefined : { run, table, subject, opened };
}

/** The list of the hands on screen. A worker holds them, and the window only some rows. */
export const useListing = defineStore('listing', () => {
  const [navigation, sitting] = [useNavigation(), useSitting()];
  const target = computed(() => navigation.targets.hands);
  const isShown = ref(false);
  const filter = reactive({ ...NO_FILTER });
  const sorting = shallowRef<HandSorting>();
  /** Of the chosen row, among those that pass the filter. */
  const place = ref<number>();
  const total = ref(0);
  /** In big blinds, of a stack that a hand does not record. */
  const depth = useRemembered('hands.depth', ASSUMED_DEPTH);

  const playedHands = computed(
    () => target.value && 'played' in target.value && sitting.state?.finishedHands,
  );
  const source = computed(() => {
    // A game's list is read again after each hand.
    void playedHands.value;
    return sourceOf(target.value, Date.now());
  });

  function start(now: HandsTarget | undefined): void {
    isShown.value = now !== undefined && ('file' in now || ('run' in now && !now.hands.length));
    Object.assign(filter, NO_FILTER);
    [sorting.value, total.value] = [undefined, 0];
  }
  watch(target, start, { immediate: true, flush: 'sync' });

  // To list a run is to play it again, so that waits until the list is asked for.
  const reading = useSteps(
    () => source.value,
    (source): Promise<ListProgress> => call('list.read', { source }),
    (source) => navigation.screen === 'hands' && (isShown.value || 'file' in source),
  );
  watch(reading.latest, (progress) => {
    const isLone = progress?.isDone && progress.hands === 1 && progress.refused === 0;
    if (isLone && source.value && 'file' in source.value) isShown.value = false;
  });

  const length = computed(() => {
    const { hands = 0, refused = 0 } = reading.latest.value ?? {};
    return hands + refused;
  });
  const isRead = computed(() => reading.latest.value?.isDone === true);

  const compared = useComparison(
    () =>
      source.value && isRead.value ? { source: source.value, length: length.value } : undefined,
    () => ({ player: filter.player, depth: depth.value }),
    () => navigation.screen === 'hands',
  );

  const faults = computed(() => ({
    cards: filter.cards.trim() === '' ? undefined : readTyped(filter.cards, parseRange).fault,
    line: readTyped(filter.line, parseLinePattern).fault,
  }));
  /** While a field cannot be read, the last query stands. */
  const query = computed<ListQuery>((before = { filter: NO_FILTER }) =>
    faults.value.cards || faults.value.line
      ? before
      : { filter: { ...filter }, sorting: sorting.value },
  );
  watch([source, query, compared.row], () => (place.value = undefined), { flush: 'sync' });

  async function page(from: number, count: number): Promise<ListPage> {
    if (source.value === undefined) return { from, rows: [], total: 0 };
    const [job, row, progress] = [compared.job.value, compared.row.value, compared.progress.value];
    const among = job && row && progress && { job, row, done: progress.done };
    const list = { source: source.value, length: length.value };
    return call('list.page', { ...list, query: query.value, among, from, count });
  }

  function clearFilter(): void {
    Object.assign(filter, NO_FILTER);
    compared.row.value = undefined;
  }

  return {
    source,
    isShown,
    progress: reading.latest,
    error: reading.error,
    filter,
    faults,
    isFiltered: computed(
      () => compared.row.value !== undefined || Object.values(filter).some((text) => text !== ''),
    ),
    clearFilter,
    sorting,
    query,
    place,
    total,
    depth,
    length,
    compared: reactive(compared),
    page,
  };
});
