import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { roundsFor } from '../../../engine/grid/evs/ev-rounds.ts';
import type { OpenedGrid } from '../../../engine/grid/protocol/read-document.ts';
import { parseRequest } from '../../../engine/grid/protocol/request.ts';
import { BoundedCache } from '../../../engine/ranges/bounded-cache.ts';
import type { Combo, HandClass } from '../../../engine/ranges/combos.ts';
import { asksServer } from '../../../engine/strategy/served-spec.ts';
import type { Action } from '../../../engine/table/action.ts';
import type { ResolvedBot } from '../../ipc/features/ranges.ts';
import { call, listen } from '../ipc.ts';
import { useViewedBots } from './bots/bots-store.ts';
import { filtered, sectionsOf } from './sheet/groups.ts';
import { type Layer, layersFor, MEASURES } from './sheet/layers.ts';
import { type Sheet, sheetOf } from './sheet/sheet.ts';
import { Survey } from './sheet/survey.ts';
import { useSurveying } from './sheet/use-surveying.ts';
import { useSolved } from './solver/use-solved.ts';
import { afterAction, FIRST_WALK, requestOf } from './line/walk.ts';

const SURVEYS_KEPT = 24;
/** While EVs are what is looked at, they get this many times the default rounds. */
const EV_LAYER_EFFORT = 4;

interface ShownFile extends OpenedGrid {
  readonly path: string;
  readonly sheet: Sheet;
}

/** What the viewer shows: a point in a hand or a file, and the part of it that was asked for. */
export const useViewer = defineStore('viewer', () => {
  const bots = useViewedBots();
  const walk = shallowRef(FIRST_WALK);
  const file = shallowRef<ShownFile>();
  const layer = ref<Layer>('strategy');
  const selectedCell = ref<HandClass>(0);
  const selectedCombo = ref<Combo>();
  const chosenGroups = ref<string[]>([]);
  const isWeighted = ref(true);
  const isStopped = ref(false);
  const roundsAskedFor = ref(0);

  const query = computed(() => parseRequest(requestOf(walk.value)));
  const hand = computed(() => query.value.hand);
  watch(() => hand.value.seats, bots.sitAt);
  const surveys = shallowRef(new BoundedCache<Survey>(SURVEYS_KEPT));
  const forget = (): void => void (surveys.value = new BoundedCache(SURVEYS_KEPT));
  listen('plugins.changed', forget);

  function surveyOf(bot: ResolvedBot | undefined): Survey | undefined {
    if (!bot || file.value || hand.value.phase !== 'betting') return undefined;
    const key = JSON.stringify([bot.id, query.value.request]);
    return surveys.value.get(key, () => new Survey(bot.id, query.value, call));
  }
  const survey = computed(() => surveyOf(bots.bot));
  const otherSurvey = computed(() => surveyOf(bots.other));
  watch(survey, () => ([isStopped.value, roundsAskedFor.value] = [false, 0]));

  const solved = useSolved(
    () => (file.value ? undefined : query.value),
    () => bots.bot?.id,
  );
  const isBotShown = computed(() => solved.view.value === 'bot');
  const layers = computed(() => layersFor(isBotShown.value, solved.isWithin.value));
  watch(layers, (offered) => (layer.value = layer.value in offered ? layer.value : 'strategy'));

  // EVs take thousands of spots, each a request to a server, so those wait until they are wanted.
  const effort = computed(() => {
    const isRemote = bots.bot !== undefined && asksServer(bots.bot.spec);
    if (layer.value === 'ev') return isRemote ? 1 : EV_LAYER_EFFORT;
    return isRemote ? 0 : 1;
  });
  const step = useSurveying(
    () => ({
      survey: survey.value,
      other: otherSurvey.value,
      assumed: layer.value === 'assumed',
      figures: layer.value === 'equity' || (layer.value in MEASURES && hand.value.board.length > 0),
      rounds: isBotShown.value
        ? Math.max(roundsAskedFor.value, roundsFor(hand.value) * effort.value)
        : 0,
    }),
    () => bots.isOnScreen && !isStopped.value,
  );

  /** An edited bot's old grid stays until the first of the new one arrives, so nothing flickers. */
  const shownSurvey = computed<Survey | undefined>((before) => {
    const due = survey.value;
    const isAwaited = due?.found.chunksRead === 0 && !due.found.error && !isStopped.value;
    const isSameSpot = JSON.stringify(before?.query.request) === JSON.stringify(due?.query.request);
    return isAwaited && isSameSpot ? before : due;
  });

  function weighted(whole: Sheet): Sheet {
    if (isWeighted.value) return whole;
    return { ...whole, rows: whole.rows.map((row) => ({ ...row, reach: 1, otherReach: 1 })) };
  }

  /** The solver's strategies are compared with the bot, and losses with nothing. */
  const compared = computed(() => {
    if (!isBotShown.value) return survey.value;
    return layer.value === 'loss' ? undefined : otherSurvey.value;
  });
  const otherReadings = computed(() => {
    const readings = compared.value?.found.readings;
    return isBotShown.value ? readings : readings && solved.onSpotRanges(readings);
  });

  const sheet = computed(() => {
    const [shown, grid, others] = [shownSurvey.value, solved.grid.value, otherReadings.value];
    if (!isBotShown.value) {
      return (
        grid && weighted(sheetOf(hand.value, { ...grid.chunk, others, tally: () => grid.tally }))
      );
    }
    if (!shown || shown.found.chunksRead === 0) return file.value && weighted(file.value.sheet);
    const own = shown.found.readings;
    const readings = (layer.value === 'loss' && solved.onSpotRanges(own)) || own;
    return weighted(sheetOf(shown.query.hand, { readings, others, tally: () => shown.evs }));
  });
  const otherSheet = computed(() => {
    const [other, readings] = [compared.value, otherReadings.value];
    return other?.isRead && readings
      ? weighted(sheetOf(other.query.hand, { readings }))
      : undefined;
  });
  const sections = computed(() => (sheet.value ? sectionsOf(sheet.value) : []));
  const rows = computed(() =>
    filtered(sheet.value?.rows ?? [], sections.value, chosenGroups.value),
  );

  async function stop(): Promise<void> {
    isStopped.value = true;
    await call('ranges.cancel');
  }

  return {
    walk,
    file,
    query,
    hand,
    play: (action: Action): void => void (walk.value = afterAction(walk.value, action)),
    goTo: (cursor: number): void => void (walk.value = { ...walk.value, cursor }),
    layer,
    layers,
    isBotShown,
    solvedView: solved.view,
    isWithinSolved: solved.isWithin,
    solvedGrid: solved.grid,
    solvedObstacle: solved.obstacle,
    lossOf: solved.lossOf,
    /** What the sheet is compared with, if anything. */
    otherName: computed(() => (isBotShown.value ? bots.otherName : (bots.bot?.spec.name ?? '…'))),
    /** Whether that is the same bot before a change. */
    isAgainstBefore: computed(() => isBotShown.value && !bots.target.compareWith),
    selectedCell,
    selectedCombo,
    chosenGroups,
    isWeighted,
    survey,
    shownSurvey,
    sheet,
    otherSheet,
    sections,
    rows,
    isFiltered: computed(() => rows.value.length < (sheet.value?.rows.length ?? 0)),
    error: computed(() => survey.value?.found.error ?? otherSurvey.value?.found.error),
    step,
    isStopped,
    stop,
    forget,
    /** Doubles the rounds behind the EVs. */
    refine: (): void => void (roundsAskedFor.value = 2 * (survey.value?.found.tally?.rounds ?? 0)),
  };
});
