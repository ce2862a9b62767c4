import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { BotSource, MemorySource, ResolvedBot } from '../../../ipc/features/ranges.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import { call } from '../../ipc.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { showToast } from '../../shell/toasts.ts';
import type { RangesTarget } from '../target.ts';
import { isAllowed, requestFor, useBot, type Overrides } from './use-bot.ts';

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

  const memory = shallowRef<MemorySource>();
  // A hand from elsewhere brings its own memory or none. Choosing another bot keeps the opponents.
  watch(
    target,
    (now) => {
      if (!now.request) return;
      if (now.memory || memory.value) accepted.value = undefined;
      memory.value = now.memory;
    },
    { flush: 'sync', immediate: true },
  );

  const isOn = (): boolean => isOnScreen.value;
  const viewed = useBot(
    () => target.value.bot,
    isOn,
    () => memory.value,
    () => overrides.value,
  );
  const compared = useBot(
    () => target.value.compareWith,
    isOn,
    () => memory.value,
  );
  // Read once for each source, so that saving an edit does not take its marks away.
  const originKey = computed(() =>
    JSON.stringify([sourceKey.value, target.value.memory, viewed.bot.value?.served?.round]),
  );
  const { value: original } = useLoaded(
    () => originKey.value,
    async (key) => {
      const { bot: source, memory } = target.value;
      return { key, bot: await call('ranges.resolveBot', { source, memory }) };
    },
  );

  /** The bot chosen to compare with; or else this one before it was changed, if it has been. */
  const other = computed(() => {
    if (target.value.compareWith) return compared.bot.value;
    const first = original.value?.key === originKey.value ? original.value.bot : undefined;
    const before = accepted.value ?? first;
    // A program that has changed since cannot say what it did before.
    if (
      before?.served &&
      (!isAllowed(before) || before.served.round !== viewed.bot.value?.served?.round)
    )
      return undefined;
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
    const { spec, opponents } = viewed.bot.value ?? {};
    const name = `${spec?.name ?? ''}${opponents ? ` (opponents: ${opponents})` : ''}`;
    return changes.length === 0 ? name : `${name} with ${changes.join(', ')}`;
  });

  function choose(bot: BotSource, compareWith?: BotSource): void {
    // A bare path is what the sidebar marks as open, and what follows a renamed file.
    navigation.setTarget('ranges', 'path' in bot && !compareWith ? bot : { bot, compareWith });
  }

  /** A hand's memory is of its players, so it does not go to a table of another size. */
  function sitAt(seats: number): void {
    const isOfOtherTable = (one?: MemorySource): boolean =>
      one !== undefined && 'seats' in one && one.seats !== seats;
    if (isOfOtherTable(memory.value)) [memory.value, accepted.value] = [undefined, undefined];
    if (isOfOtherTable(target.value.memory)) choose(target.value.bot, target.value.compareWith);
  }

  return {
    isOnScreen,
    target,
    overrides,
    memory,
    bot: viewed.bot,
    fullName,
    other,
    otherName: computed(() =>
      target.value.compareWith ? (other.value?.spec.name ?? '…') : 'before',
    ),
    unallowed: computed(() => viewed.unallowed.value ?? compared.unallowed.value),
    error: computed(() => viewed.error.value ?? compared.error.value),
    choose,
    sitAt,
    /** From now on, flips are counted from the bot as it stands. */
    acceptChanges: (): void => void (accepted.value = viewed.bot.value),
  };
});
