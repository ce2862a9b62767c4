import { computed, type ComputedRef, type ShallowRef } from 'vue';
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
      return { request, after: workspace.changeCount };
    },
    async ({ request }) => ({
      key: JSON.stringify(request.source),
      bot: await call('ranges.resolveBot', request),
    }),
  );
  const latest = computed<typeof loaded.value>((before) =>
    [loaded.value, before].find((one) => one && one.key === JSON.stringify(sourceOf())),
  );
  return { bot: computed(() => latest.value?.bot), error };
}
