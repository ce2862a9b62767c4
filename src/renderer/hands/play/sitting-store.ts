import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Action } from '../../../../engine/table/action.ts';
import type { RequestOf } from '../../../ipc/contract.ts';
import type { SittingState } from '../../../ipc/features/play.ts';
import { call } from '../../ipc.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { showToast } from '../../shell/toasts.ts';

/** The user's game against bots, which the main process keeps. */
export const useSitting = defineStore('sitting', () => {
  const navigation = useNavigation();
  const state = shallowRef<SittingState | null>(null);
  const isSettingUp = ref(false);
  void call('play.state').then((kept) => (state.value ??= kept));

  const show = (): void => navigation.go('hands', { played: true });

  function setUp(): void {
    navigation.go('hands');
    isSettingUp.value = true;
  }

  async function start(game: RequestOf<'play.start'>): Promise<void> {
    const started = await call('play.start', game);
    isSettingUp.value = false;
    if (started === null) return;
    state.value = started;
    show();
  }

  /** `turn` is that of the table on screen. */
  async function act(turn: number, action: Action): Promise<void> {
    state.value = await call('play.act', { turn, action });
  }

  async function deal(): Promise<void> {
    if (state.value) state.value = await call('play.deal', { turn: state.value.turn });
  }

  async function save(): Promise<void> {
    const path = await call('play.save');
    if (path !== null) showToast({ message: `Saved ${path}` });
  }

  return {
    state,
    /** The number of the hand that was dealt last. */
    latest: computed(() => (state.value?.finishedHands ?? 0) + Number(state.value?.isLive ?? true)),
    isSettingUp,
    show,
    setUp,
    start,
    act,
    deal,
    save,
  };
});
