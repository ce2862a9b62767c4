import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue';
import type { ComparisonProgress, RowName } from '../../../../engine/listing/list-comparison.ts';
import type { ComparisonJob, ListSource } from '../../../ipc/features/hand-list.ts';
import type { BotSource } from '../../../ipc/features/ranges.ts';
import { call } from '../../ipc.ts';
import { useBot } from '../../ranges/bots/use-bot.ts';
import { useSteps } from '../list/use-steps.ts';

export interface Compared {
  /** Without a bot, nothing is compared. */
  source: Ref<BotSource | undefined>;
  readonly name: ComputedRef<string | undefined>;
  readonly job: ComputedRef<ComparisonJob | undefined>;
  readonly progress: Ref<ComparisonProgress | undefined>;
  readonly error: ComputedRef<unknown>;
  /** The one whose hands are listed. */
  row: Ref<RowName | undefined>;
}

/** A bot against the players of a list, once that is read. It follows the bot's text in the editor. */
export function useComparison(
  wholeList: () => { source: ListSource; length: number } | undefined,
  settings: () => Omit<ComparisonJob, 'bot'>,
  isOnScreen: () => boolean,
): Compared {
  const source = shallowRef<BotSource>();
  const { bot, error: botError } = useBot(
    () => source.value,
    isOnScreen,
    () => undefined,
  );
  const id = computed(() => source.value && bot.value?.id);
  const job = computed(() =>
    id.value === undefined ? undefined : { bot: id.value, ...settings() },
  );
  const request = computed(() => {
    const list = wholeList();
    return list && job.value && { ...list, job: job.value };
  });
  const { latest, error } = useSteps(
    () => request.value,
    (request): Promise<ComparisonProgress> => call('list.compare', request),
    isOnScreen,
  );
  const row = shallowRef<RowName>();
  watch(request, () => (row.value = undefined), { flush: 'sync' });
  return {
    source,
    name: computed(() => bot.value?.spec.name),
    job,
    progress: latest,
    error: computed(() => botError.value ?? error.value),
    row,
  };
}
