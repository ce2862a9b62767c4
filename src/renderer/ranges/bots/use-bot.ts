import { computed, type ComputedRef, ref, type ShallowRef } from 'vue';
import type { ParameterValue } from '../../../../engine/strategy/parameters.ts';
import type { RequestOf } from '../../../ipc/contract.ts';
import type { BotSource, MemorySource, ResolvedBot } from '../../../ipc/features/ranges.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import { useDocuments } from '../../editor/documents-store.ts';
import { call } from '../../ipc.ts';
import { useWorkspace } from '../../workspace/workspace-store.ts';

export type Overrides = Readonly<Record<string, ParameterValue>>;

interface FollowedBot {
  /** The last version that worked, so that a half-typed edit does not empty the grid. */
  readonly bot: ComputedRef<ResolvedBot | undefined>;
  /** The bot as it stands, if that must be allowed before it can be shown. */
  readonly unallowed: ComputedRef<ResolvedBot | undefined>;
  readonly error: ShallowRef<unknown>;
}

/** For the bot as it stands, with the editor's unsaved text. */
export function requestFor(
  source: BotSource,
  overrides: Overrides,
): RequestOf<'ranges.resolveBot'> {
  const document = 'path' in source ? useDocuments().get(source.path) : undefined;
  return { source, overrides, unsavedText: document?.isDirty ? document.text : undefined };
}

const timesAskedAnew = ref(0);

/** Has the user allow a served bot, or a changed program or server be asked again. */
export async function askAnew({ id }: ResolvedBot): Promise<void> {
  await call('ranges.askAnew', { bot: id });
  timesAskedAnew.value++;
}

export const isAllowed = ({ served }: ResolvedBot): boolean => !served?.unallowed.length;

/** Follows a bot's file and the editor, but only while `isOn`. */
export function useBot(
  sourceOf: () => BotSource | undefined,
  isOn: () => boolean,
  memoryOf: () => MemorySource | undefined,
  overridesOf = (): Overrides => ({}),
): FollowedBot {
  const workspace = useWorkspace();
  const { value: loaded, error } = useLoaded(
    () => {
      const source = sourceOf();
      if (!source || !isOn()) return undefined;
      const request = { ...requestFor(source, overridesOf()), memory: memoryOf() };
      return { request, after: [workspace.changeCount, timesAskedAnew.value] };
    },
    async ({ request }) => ({
      key: JSON.stringify(request.source),
      bot: await call('ranges.resolveBot', request),
    }),
  );
  const latest = computed<typeof loaded.value>((before) =>
    [loaded.value, before].find((one) => one && one.key === JSON.stringify(sourceOf())),
  );
  const ifAllowed = (wanted: boolean): ComputedRef<ResolvedBot | undefined> =>
    computed(() =>
      latest.value && isAllowed(latest.value.bot) === wanted ? latest.value.bot : undefined,
    );
  return { bot: ifAllowed(true), unallowed: ifAllowed(false), error };
}
