import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { BotSource, ResolvedBot } from '../../../ipc/features/ranges.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import { call } from '../../ipc.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { showToast } from '../../shell/toasts.ts';
import type { RangesTarget } from '../target.ts';
import { requestFor, useBot, type Overrides } from './use-bot.ts';

const FIRST_TARGET: RangesTarget = { bot: { bundled: 'cash_gen3' } };

/** The bot in the viewer, and the one that it is measured against. */
export const useViewedBots = defineStore('viewed-bots', () => {
  const navigation = useNavigation();
  const isOnScreen = computed(() => navigation.screen === 'ranges');
  // Apart from `target`, which would otherwise be made anew whenever another screen's changes.
  const given = computed(() => navigation.targets.ranges ?? FIRST_TARGET);
  const target = computed((): RangesTarget =>
    'bot' in given.value ? given.value : { bot: { path: given.value.path } },
  );
  const sourceKey = computed(() => JSON.stringify(target.value.bot));
  const overrides = shallowRef<Overrides>({});
  const accepted = shallowRef<ResolvedBot>();
  watch(sourceKey, () => ([overrides.value, accepted.value] = [{}, undefined]), { flush: 'sync' });

  const isOn = (): boolean => isOnScreen.value;
  const viewed = useBot(
    () => target.value.bot,
    isOn,
    () => overrides.value,
  );
  const compared = useBot(() => target.value.compareWith, isOn);
  // Read once for each source, so that saving an edit does not take its marks away.
  const { value: original } = useLoaded(
    () => sourceKey.value,
    async (key) => ({ key, bot: await call('ranges.resolveBot', { source: target.value.bot }) }),
  );

  /** The bot chosen to compare with; or else this one before it was changed, if it has been. */
  const other = computed(() => {
    if (target.value.compareWith) return compared.bot.value;
    const first = original.value?.key === sourceKey.value ? original.value.bot : undefined;
    const before = accepted.value ?? first;
    return viewed.bot.value && before?.id !== viewed.bot.value.id ? before : undefined;
  });

  // A value that is being tried must not hide an edit of the same setting in the file.
  watch(viewed.bot, (now, before) => {
    const ownOf = (bot: ResolvedBot | undefined, path: string): unknown =>
      bot?.settings.find((setting) => setting.path === path)?.value;
    const edited = Object.keys(overrides.value).filter(
      (path) => before && ownOf(now, path) !== ownOf(before, path),
    );
    if (edited.length === 0) return;
    const kept = Object.entries(overrides.value).filter(([path]) => !edited.includes(path));
    overrides.value = Object.fromEntries(kept);
    showToast({
      message: `The file now sets ${edited.join(', ')}, in place of the value that you tried.`,
    });
  });

  /** With all that sets it apart from its file as saved. */
  const fullName = computed(() => {
    const changes = [
      ...(requestFor(target.value.bot, {}).unsavedText === undefined ? [] : ['unsaved edits']),
      ...Object.entries(overrides.value).map((change) => change.join(' = ')),
    ];
    const name = viewed.bot.value?.spec.name ?? '';
    return changes.length === 0 ? name : `${name} with ${changes.join(', ')}`;
  });

  function choose(bot: BotSource, compareWith?: BotSource): void {
    // A bare path is what the sidebar marks as open, and what follows a renamed file.
    navigation.setTarget('ranges', 'path' in bot && !compareWith ? bot : { bot, compareWith });
  }

  return {
    isOnScreen,
    target,
    overrides,
    bot: viewed.bot,
    fullName,
    other,
    otherName: computed(() =>
      target.value.compareWith ? (other.value?.spec.name ?? '…') : 'before',
    ),
    error: computed(() => viewed.error.value ?? compared.error.value),
    choose,
    /** From now on, flips are counted from the bot as it stands. */
    acceptChanges: (): void => void (accepted.value = viewed.bot.value),
  };
});
