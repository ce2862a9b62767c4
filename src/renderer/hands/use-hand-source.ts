import { computed, type ComputedRef, ref, type Ref, shallowRef, watch } from 'vue';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import type { HandRow } from '../../../engine/listing/hand-index.ts';
import type { ComparedDecision } from '../../../engine/study/comparison-tally.ts';
import type { ShownHand } from '../../ipc/features/hands.ts';
import type { BotSource } from '../../ipc/features/ranges.ts';
import { type Loaded, useLoaded } from '../components/use-loaded.ts';
import { call } from '../ipc.ts';
import { useListing } from './list/listing-store.ts';
import { useSitting } from './play/sitting-store.ts';
import type { HandsTarget } from './target.ts';

export interface OpenHand extends ShownHand {
  /** The index of the action to show first, or Infinity for the end. */
  readonly opensAt?: number;
  /** What the bot that the list is compared with would have done. */
  readonly compared?: {
    readonly bot: BotSource;
    readonly name: string;
    readonly decisions: readonly ComparedDecision[];
  };
}

export interface HandSource {
  readonly address: ComputedRef<HandAddress>;
  /** Whether a point's hand is shown as the unchanged bot played it. */
  readonly asReference: Ref<boolean>;
  readonly hand: Loaded<OpenHand>;
  /** Of the run, the files, the game or the tournament. */
  readonly count: ComputedRef<number | undefined>;
  readonly goTo: (address: HandAddress) => void;
  /** Opens the list's row at this place, if it has one. */
  readonly openRow: (place: number) => Promise<void>;
  /** So many places on: in the list or among the chosen hands, while it is one of those. */
  readonly move: (step: number) => Promise<void>;
  readonly canMove: (step: number) => boolean;
}

const FIRST: HandAddress = { hand: 1 };

export function useHandSource(target: () => HandsTarget | undefined): HandSource {
  const [listing, sitting] = [useListing(), useSitting()];
  const wanted = shallowRef<{ address: HandAddress; row?: HandRow }>({ address: FIRST });
  const address = computed(() => wanted.value.address);
  const asReference = ref(false);
  const chosen = computed(() => {
    const current = target();
    return current && 'hands' in current ? current.hands : [];
  });
  const game = computed(() => ('played' in (target() ?? {}) ? sitting.state : undefined));

  function goTo(address: HandAddress): void {
    [wanted.value, listing.place] = [{ address }, undefined];
  }
  function restart(): void {
    asReference.value = false;
    goTo(game.value ? { hand: sitting.latest } : (chosen.value.at(0) ?? FIRST));
  }
  watch([target, game], restart, { immediate: true, flush: 'sync' });

  async function load(
    current: HandsTarget,
    { tournament, hand: number }: HandAddress,
  ): Promise<OpenHand> {
    if ('played' in current) return { ...(await call('play.hand', { number })), opensAt: Infinity };
    if ('file' in current) {
      return call('hands.ofFile', { path: current.file, opened: listing.source?.opened, number });
    }
    const subject = asReference.value ? undefined : current.subject;
    const { run: path, table } = current;
    return call('hands.ofRun', { path, table, number, tournament, subject });
  }

  async function compare({ number }: HandRow): Promise<OpenHand['compared']> {
    const { source } = listing;
    const { source: bot, name, job, progress } = listing.compared;
    if (!source || !bot || !job || name === undefined || !progress) return undefined;
    return { bot, name, decisions: await call('list.compareHand', { source, job, number }) };
  }

  const hand = useLoaded(
    () => {
      const current = target();
      if (current === undefined || listing.isShown) return undefined;
      return { current, ...wanted.value, asReference: asReference.value };
    },
    async ({ current, address, row }): Promise<OpenHand> => {
      const shown = await load(current, address);
      const compared = row && !asReference.value ? await compare(row) : undefined;
      const opensAt = asReference.value ? undefined : (row?.actionIndex ?? shown.opensAt);
      return { ...shown, hero: row?.position ?? shown.hero, opensAt, compared };
    },
  );
  const count = computed(() => {
    const { progress, source } = listing;
    if (progress && source && 'file' in source) return listing.length;
    return hand.value.value?.handsInTournament ?? hand.value.value?.count;
  });

  async function openRow(place: number): Promise<void> {
    const { source } = listing;
    listing.place = place;
    const row = (await listing.page(place, 1)).rows.at(0);
    if (listing.source !== source || listing.place !== place) return;
    if (row === undefined) return void (listing.place = undefined);
    wanted.value = { address: row.address ?? { hand: row.number }, row };
    listing.isShown = false;
  }

  function neighbour(step: number): HandAddress | undefined {
    const { tournament, hand: number } = address.value;
    const list = chosen.value.length > 1 ? chosen.value : [];
    const place = list.findIndex((one) => one.tournament === tournament && one.hand === number);
    if (place >= 0) return list[place + step];
    const next = number + step;
    return next >= 1 && next <= (count.value ?? number) ? { tournament, hand: next } : undefined;
  }

  function canMove(step: number): boolean {
    const { place, total, isShown } = listing;
    if (isShown) return false;
    return place === undefined
      ? neighbour(step) !== undefined
      : place + step >= 0 && place + step < total;
  }

  async function move(step: number): Promise<void> {
    if (listing.place === undefined) goTo(neighbour(step) ?? address.value);
    else await openRow(listing.place + step);
  }

  return { address, asReference, hand, count, goTo, openRow, move, canMove };
}
