<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, reactive, ref, watch } from 'vue';
import { LIMITS } from '../../../engine/config/limits.ts';
import { BUNDLED_PANELS } from '../../../engine/config/panel.ts';
import { DEFAULT_AUDIT, MOST_SPOTS } from '../../../engine/kinds/audit/settings.ts';
import {
  BOUNDS,
  DEFAULT_SETTINGS,
  type ExploitSettings,
} from '../../../engine/kinds/exploit/settings.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import { STREETS } from '../../../engine/table/action.ts';
import { MAX_SEATS, MIN_SEATS } from '../../../engine/table/hand-setup.ts';
import AppButton from '../components/AppButton.vue';
import AppCard from '../components/AppCard.vue';
import ErrorState from '../components/ErrorState.vue';
import FormField from '../components/FormField.vue';
import ScreenLayout from '../components/ScreenLayout.vue';
import SegmentedControl from '../components/SegmentedControl.vue';
import { useLoaded } from '../components/use-loaded.ts';
import { saveForRun } from '../editor/save-and-run.ts';
import UnsavedBots from '../experiments/UnsavedBots.vue';
import { call } from '../ipc.ts';
import { showRun } from '../results/run-actions.ts';
import { useCommand } from '../shell/commands.ts';
import { useWorkspace } from '../workspace/workspace-store.ts';
import FileChoice from './FileChoice.vue';
import { countIfTyped, countIn, typedCount } from './typed-count.ts';

const KINDS = { gauntlet: 'Gauntlet', league: 'League', exploit: 'Exploit', audit: 'Audit' };
type Kind = keyof typeof KINDS;
const QUESTIONS: Readonly<Record<Kind, string>> = {
  gauntlet:
    'Is a bot better than its baseline, whoever it plays? Both play every table of a panel.',
  league: 'Which bot is best? They take turns at one table, and each pair also plays by itself.',
  exploit: 'What can be won from a bot, and where? The answer is a lower bound.',
  audit: 'Which of its rules lose most? Turn and river spots from its own play are solved.',
};

const workspace = useWorkspace();
const { value: loadedBots } = useLoaded(
  () => true,
  () => call('designer.bundledBots'),
);
const bundled = computed(() => loadedBots.value ?? []);
const allBots = computed(() => [
  ...bundled.value,
  ...workspace.files.filter(({ kind }) => kind === 'bot').map(({ path }) => path),
]);

const kind = ref<Kind>('gauntlet');
const chosen = reactive({
  bot: 'cash_gen3',
  against: 'cash_gen2_v4',
  panel: 'standard',
  league: ['cash_gen1', 'cash_gen2_v4', 'cash_gen3'],
});
const method = reactive<
  { lines: ExploitSettings['lines'] | '' } & Pick<ExploitSettings, 'actions' | 'fromStreet'>
>({
  lines: '',
  actions: DEFAULT_SETTINGS.actions,
  fromStreet: DEFAULT_SETTINGS.fromStreet,
});
const seed = typedCount('Seed', String(DEFAULT_SETTINGS.seed), BOUNDS.seed);
const stackBb = typedCount(
  'Stack, in big blinds',
  String(DEFAULT_SETTINGS.stackBb),
  BOUNDS.stackBb,
);
const seats = typedCount('Seats', '6', [MIN_SEATS, MAX_SEATS]);
const hands = {
  gauntlet: typedCount('Hands at each table', '', BOUNDS.hands, 'The panel’s own'),
  league: typedCount('Hands for each bot', '10,000', BOUNDS.hands),
  exploit: typedCount('Hands', formatCount(DEFAULT_SETTINGS.hands), BOUNDS.hands),
};
const sessionHands = typedCount(
  'Session hands',
  '',
  [0, LIMITS.sessionHands],
  '1,000 if a bot learns',
);
const spots = typedCount('Spots to solve', String(DEFAULT_AUDIT.spots), [1, MOST_SPOTS]);
const auditSeats = typedCount('Seats', String(DEFAULT_AUDIT.seats), [MIN_SEATS, MAX_SEATS]);
const counts = computed(() => [
  ...(kind.value === 'audit' ? [auditSeats] : []),
  ...(kind.value === 'league' || (kind.value === 'exploit' && method.lines) ? [seats] : []),
  ...(kind.value === 'gauntlet' ? [] : [stackBb]),
  kind.value === 'audit' ? spots : hands[kind.value],
  ...(kind.value === 'gauntlet' || kind.value === 'league' ? [sessionHands] : []),
  seed,
]);

const STARTS: Readonly<Record<Kind, () => Promise<string | null>>> = {
  gauntlet: () =>
    call('evaluate.gauntlet', {
      bot: chosen.bot,
      against: chosen.against || undefined,
      panel: chosen.panel,
      hands: countIfTyped(hands.gauntlet),
      sessionHands: countIfTyped(sessionHands),
      seed: countIn(seed),
    }),
  league: () =>
    call('evaluate.league', {
      bots: allBots.value.filter((bot) => chosen.league.includes(bot)),
      seats: countIn(seats),
      stackBb: countIn(stackBb),
      hands: countIn(hands.league),
      sessionHands: countIfTyped(sessionHands),
      seed: countIn(seed),
    }),
  audit: () =>
    call('evaluate.audit', {
      bot: chosen.bot,
      spots: countIn(spots),
      seats: countIn(auditSeats),
      stackBb: countIn(stackBb),
      seed: countIn(seed),
    }),
  exploit() {
    const { lines, ...response } = method;
    const how = lines
      ? { ...DEFAULT_SETTINGS, lines, seats: countIn(seats) }
      : { ...response, seats: MIN_SEATS };
    const settings = {
      ...how,
      hands: countIn(hands.exploit),
      stackBb: countIn(stackBb),
      seed: countIn(seed),
    };
    return call('evaluate.exploit', { bot: chosen.bot, settings });
  },
};

const error = ref<unknown>();
watch(kind, () => (error.value = undefined));

async function start(): Promise<void> {
  error.value = undefined;
  if (!(await saveForRun())) return;
  try {
    showRun(await STARTS[kind.value]());
  } catch (fault) {
    error.value = fault;
  }
}

useCommand('run.start', start);
</script>

<template>
  <ScreenLayout title="Evaluate" subtitle="Judge whole bots">
    <template #actions>
      <AppButton :icon="Play" variant="primary" @click="start">Run</AppButton>
    </template>

    <UnsavedBots />
    <AppCard title="Question">
      <template #actions
        ><SegmentedControl v-model="kind" label="Kind" :options="KINDS"
      /></template>
      <div class="form-fields">
        <p class="wide">{{ QUESTIONS[kind] }}</p>
        <fieldset v-if="kind === 'league'" class="field-group wide">
          <legend>Bots</legend>
          <div class="bots">
            <label v-for="name in allBots" :key="name" class="check-label">
              <input v-model="chosen.league" type="checkbox" :value="name" />{{ name }}
            </label>
          </div>
        </fieldset>
        <FileChoice v-else v-model="chosen.bot" label="Bot" kind="bot" :bundled />
        <template v-if="kind === 'gauntlet'">
          <FileChoice
            v-model="chosen.against"
            label="Baseline"
            kind="bot"
            :bundled
            none="None: judge its win rate"
          />
          <FileChoice v-model="chosen.panel" label="Panel" kind="panel" :bundled="BUNDLED_PANELS" />
        </template>
        <template v-else-if="kind === 'exploit'">
          <FormField v-slot="control" label="Exploiter">
            <select v-bind="control" v-model="method.lines">
              <option value="">Best response, heads-up</option>
              <option value="simple">The best simple line</option>
              <option value="blind">The best card-blind line</option>
            </select>
          </FormField>
          <template v-if="!method.lines">
            <FormField v-slot="control" label="Its actions">
              <select v-bind="control" v-model="method.actions">
                <option value="fcpa">Fold, call, pot, all-in</option>
                <option value="fc">Fold, call</option>
              </select>
            </FormField>
            <FormField
              v-slot="control"
              label="From the street"
              help="Until then it checks or calls."
            >
              <select v-bind="control" v-model="method.fromStreet">
                <option v-for="street in STREETS" :key="street">{{ street }}</option>
              </select>
            </FormField>
          </template>
        </template>
        <FormField v-for="count in counts" :key="count.label" v-slot="control" :label="count.label">
          <input
            v-bind="control"
            v-model="count.text"
            inputmode="numeric"
            :placeholder="count.ifEmpty"
          />
        </FormField>
      </div>
    </AppCard>
    <ErrorState v-if="error" title="This cannot be run" :error />
  </ScreenLayout>
</template>

<style scoped>
.bots {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  gap: var(--space-1) var(--space-3);
}
</style>
