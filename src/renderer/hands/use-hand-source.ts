import { computed, type ComputedRef, ref, type Ref, shallowRef, watch } from 'vue';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import type { ShownHand } from '../../ipc/features/hands.ts';
import { type Loaded, useLoaded } from '../components/use-loaded.ts';
import { call } from '../ipc.ts';
import type { HandsTarget } from './target.ts';

export interface HandSource {
  readonly address: Ref<HandAddress>;
  /** Whether a point's hand is shown as the unchanged bot played it. */
  readonly asReference: Ref<boolean>;
  readonly hand: Loaded<ShownHand>;
  /** Of the run, the file or the tournament. */
  readonly count: ComputedRef<number | undefined>;
  /** The hand so many places on: in the chosen list while it is in it. */
  readonly neighbour: (step: number) => HandAddress | undefined;
}

const FIRST: HandAddress = { hand: 1 };

export function useHandSource(target: () => HandsTarget | undefined): HandSource {
  const [address, asReference] = [shallowRef(FIRST), ref(false)];
  const chosen = computed(() => {
    const current = target();
    return current && 'hands' in current ? current.hands : [];
  });
  const restart = (): void => {
    [address.value, asReference.value] = [chosen.value.at(0) ?? FIRST, false];
  };
  watch(target, restart, { immediate: true, flush: 'sync' });

  const hand = useLoaded(
    () => {
      const current = target();
      return current && { current, ...address.value, asReference: asReference.value };
    },
    async ({ current, tournament, hand: number, asReference }): Promise<ShownHand> => {
      if ('file' in current) return call('hands.ofFile', { path: current.file, number });
      if ('texts' in current) {
        const text = current.texts[Math.min(number, current.texts.length) - 1];
        return { ...(await call('hands.ofText', { text })), count: current.texts.length };
      }
      const subject = asReference ? undefined : current.subject;
      return call('hands.ofRun', {
        path: current.run,
        table: current.table,
        number,
        tournament,
        subject,
      });
    },
  );
  const count = computed(() => hand.value.value?.handsInTournament ?? hand.value.value?.count);

  function neighbour(step: number): HandAddress | undefined {
    const { tournament, hand: number } = address.value;
    const list = chosen.value.length > 1 ? chosen.value : [];
    const place = list.findIndex((one) => one.tournament === tournament && one.hand === number);
    if (place >= 0) return list[place + step];
    const next = number + step;
    return next >= 1 && next <= (count.value ?? number) ? { tournament, hand: next } : undefined;
  }

  return { address, asReference, hand, count, neighbour };
}
