import { computed, type ComputedRef, ref } from 'vue';
import type { GridQuery } from '../../../../engine/grid/protocol/request.ts';
import type { ComboReading } from '../../../../engine/grid/reading.ts';
import { type ChoiceLoss, lossesOf } from '../../../../engine/grid/solved/losses.ts';
import { gridOfDecision, type SolvedGrid } from '../../../../engine/grid/solved/solved-grid.ts';
import { messageOf } from '../../../../engine/problems/diagnostic.ts';
import { BoundedCache } from '../../../../engine/ranges/bounded-cache.ts';
import type { Combo } from '../../../../engine/ranges/combos.ts';
import { bestActionOf, type SolvedDecision } from '../../../../engine/solver/decision.ts';
import { goesThrough } from '../../../../engine/solver/spot.ts';
import type { Policy } from '../../../../engine/strategy/policy.ts';
import type { Action } from '../../../../engine/table/action.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import { call, listen } from '../../ipc.ts';
import { useSolution, type View } from './solution-store.ts';

const RESPONSES_KEPT = 16;

/** What a combo's policy gives up to the solution's best action. */
export interface ComboLoss {
  /** In big blinds. */
  readonly total: number;
  readonly choices: readonly ChoiceLoss[];
  readonly actions: readonly Action[];
  readonly best: Action;
}

export interface SolvedView {
  /** Whether the line has come through the solved spot. */
  readonly isWithin: ComputedRef<boolean>;
  /** The bot's, outside that spot. */
  readonly view: ComputedRef<View>;
  /** Of the solution or the best response, whichever is looked at, once it has come. */
  readonly grid: ComputedRef<SolvedGrid | undefined>;
  /** Why the solver has nothing to show here. */
  readonly obstacle: ComputedRef<string | undefined>;
  /** The bot's readings, with the reach that they have from the spot's ranges, once that has come. */
  readonly onSpotRanges: (readings: readonly ComboReading[]) => readonly ComboReading[] | undefined;
  readonly lossOf: (row: { combo: Combo; policy?: Policy }) => ComboLoss | undefined;
}

/** What the solver says at the viewer's decision. */
export function useSolved(
  queryOf: () => GridQuery | undefined,
  botOf: () => string | undefined,
): SolvedView {
  const solution = useSolution();
  const isWithin = computed(() => {
    const hand = queryOf()?.hand;
    return Boolean(hand && solution.solved && goesThrough(solution.solved.spot, hand));
  });
  const view = computed(() => (isWithin.value ? solution.view : 'bot'));
  const pluginChanges = ref(0);
  listen('plugins.changed', () => pluginChanges.value++);

  const wanted = computed(() => {
    const [query, id] = [queryOf(), solution.solved?.id];
    if (!isWithin.value || query?.hand.phase !== 'betting' || id === undefined) return undefined;
    const bot = view.value === 'response' ? botOf() : undefined;
    if (view.value === 'response' && bot === undefined) return undefined;
    const { request } = query;
    return { key: JSON.stringify([id, request, bot, pluginChanges.value]), id, request, bot };
  });

  const responses = new BoundedCache<{ decision?: SolvedDecision }>(RESPONSES_KEPT);
  const { value: loaded } = useLoaded(
    () => wanted.value,
    async ({
      key,
      id,
      request,
      bot,
    }): Promise<{ key: string; answer: SolvedDecision | string }> => {
      try {
        if (bot === undefined)
          return { key, answer: await call('solver.decision', { id, request }) };
        const kept = responses.get(key, () => ({}));
        kept.decision ??= (await call('solver.response', { id, bot, request })) ?? undefined;
        return { key, answer: kept.decision ?? 'it was stopped; choose it again to go on' };
      } catch (error) {
        return { key, answer: messageOf(error) };
      }
    },
  );
  /** Never that of another decision. */
  const answer = computed(() =>
    loaded.value?.key === wanted.value?.key ? loaded.value?.answer : undefined,
  );
  const decision = computed(() => (typeof answer.value === 'string' ? undefined : answer.value));
  const places = computed(
    () => new Map(Array.from(decision.value?.combos ?? [], (combo, at) => [combo, at])),
  );

  const reachWanted = computed(() => {
    const bot = botOf();
    return wanted.value && bot !== undefined ? { ...wanted.value, bot } : undefined;
  });
  const { value: botReach } = useLoaded(
    () => reachWanted.value,
    async ({ key, ...asked }) => ({
      key,
      bot: asked.bot,
      weights: await call('solver.botReach', asked),
    }),
  );
  const botWeights = computed(() => {
    const found = botReach.value;
    return found?.key === wanted.value?.key && found?.bot === botOf() ? found?.weights : undefined;
  });

  return {
    isWithin,
    view,
    onSpotRanges(readings) {
      const [found, own] = [botWeights.value, decision.value];
      if (!own || !found) return undefined;
      // A best response has its whole starting range at every decision.
      const reachOf = (combo: Combo): number =>
        view.value === 'response' ? (own.reach[places.value.get(combo) ?? -1] ?? 0) : found[combo];
      return readings.map((reading) => ({ ...reading, reach: reachOf(reading.combo) }));
    },
    grid: computed(() => {
      const hand = queryOf()?.hand;
      if (!hand || !decision.value || view.value === 'bot') return undefined;
      return gridOfDecision(
        hand,
        decision.value,
        view.value === 'response' ? 'best_response' : 'solution',
      );
    }),
    obstacle: computed(() => {
      if (typeof answer.value === 'string') return `Nothing to show: ${answer.value}.`;
      return view.value === 'response' && !answer.value
        ? 'Asking the bot about every holding, on every line…'
        : undefined;
    }),
    lossOf({ combo, policy = [] }) {
      const [place, hand] = [places.value.get(combo), queryOf()?.hand];
      if (!decision.value || !botWeights.value || place === undefined || !hand) return undefined;
      if (view.value !== 'bot') return undefined;
      const { actions, evs } = decision.value;
      const choices = lossesOf(decision.value, place, policy).map((one) => ({
        ...one,
        loss: one.loss / hand.setup.bigBlind,
      }));
      if (choices.length === 0) return undefined;
      const total = choices.reduce((sum, { choice, loss }) => sum + choice.probability * loss, 0);
      return { total, choices, actions, best: actions[bestActionOf(evs, place)] };
    },
  };
}
