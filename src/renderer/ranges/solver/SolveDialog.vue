<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { MOST_BOT_SIZES, type SpotWishes } from '../../../../engine/grid/solved/wishes.ts';
import { parseTypedNumber } from '../../../../engine/math/typed-numbers.ts';
import { InputError, messageOf } from '../../../../engine/problems/diagnostic.ts';
import { describeRange } from '../../../../engine/ranges/range-as-read.ts';
import { formatMegabytes } from '../../../../engine/reports/numbers.ts';
import {
  formatSizes,
  parseSizes,
  suggestedGoal,
  suggestedSizes,
} from '../../../../engine/solver/sizes.ts';
import {
  both,
  byStreet,
  LARGEST_TARGET,
  PLAYERS,
  positionsOf,
  SMALLEST_TARGET,
  SOLVED_STREETS,
} from '../../../../engine/solver/spot.ts';
import { positionName } from '../../../../engine/table/hand-setup.ts';
import AppButton from '../../components/AppButton.vue';
import AppDialog from '../../components/AppDialog.vue';
import FormField from '../../components/FormField.vue';
import { useLoaded } from '../../components/use-loaded.ts';
import { readTyped } from '../../equity/typed.ts';
import { call } from '../../ipc.ts';
import { capitalised } from '../sheet/action-looks.ts';
import { useViewer } from '../viewer-store.ts';
import { useSolution } from './solution-store.ts';

const KINDS = ['bets', 'raises'] as const;

const { bot } = defineProps<{ bot: string }>();
const emit = defineEmits<{ close: [] }>();
const [viewer, solution] = [useViewer(), useSolution()];
const { hand, request } = viewer.query;
const names = positionsOf(hand).map((position) => positionName(position, hand.seats));
const streets = SOLVED_STREETS.slice(hand.board.length - 3);

/** The form of a spot that is solved already starts as it was left. */
const isSolved =
  viewer.isWithinSolved && solution.solved?.spot.line.board.length === hand.board.length;
const before = isSolved ? solution.asked : undefined;
const suggested = before?.wishes.sizes ?? suggestedSizes(hand.board.length);
const sizes = reactive(
  byStreet((street) =>
    suggested[street].map(({ bets, raises }) => ({
      bets: formatSizes(bets),
      raises: formatSizes(raises),
    })),
  ),
);
const ranges = reactive([...(before?.wishes.ranges ?? ['', ''])]);
const hasBotSizes = ref(before?.wishes.botSizes !== 0);
const target = ref(formatSizes([(before ?? suggestedGoal(hand.board.length)).target]));

function parseTarget(text: string): number {
  const share = parseTypedNumber(text.replace(/\s*%\s*$/, ''), 'decimal') / 100;
  if (share >= SMALLEST_TARGET && share <= LARGEST_TARGET) return share;
  throw new InputError(
    `it must be from ${formatSizes([SMALLEST_TARGET])} to ${formatSizes([LARGEST_TARGET])}`,
  );
}

const readRanges = computed(() =>
  ranges.map((text) => (text.trim() ? readTyped(text, describeRange) : {})),
);
const readTarget = computed(() => readTyped(target.value, parseTarget));
const wishes = computed(
  () =>
    readTyped('', (): SpotWishes => ({
      sizes: byStreet((street) =>
        both((player) => {
          const { bets, raises } = sizes[street][player];
          return { bets: parseSizes(bets), raises: parseSizes(raises) };
        }),
      ),
      botSizes: hasBotSizes.value ? MOST_BOT_SIZES : 0,
      ranges: both((player) => ranges[player].trim()),
    })).value,
);

const { value: estimate, error } = useLoaded(
  () => wishes.value,
  async (asked) => ({ asked, ...(await call('solver.estimate', { bot, request, wishes: asked })) }),
);
const status = computed(() => {
  if (!wishes.value) return '';
  if (error.value) return `${capitalised(messageOf(error.value))}.`;
  if (estimate.value?.asked !== wishes.value) return 'Working out its size…';
  const { obstacle, footprint } = estimate.value;
  return obstacle
    ? `${capitalised(obstacle)}.`
    : `It needs ${formatMegabytes(footprint.megabytes)} of memory.`;
});
const isRefused = computed(
  () =>
    !wishes.value || !readTarget.value.value || Boolean(error.value ?? estimate.value?.obstacle),
);

async function solve(): Promise<void> {
  if (isRefused.value || !wishes.value || !readTarget.value.value) return;
  emit('close');
  await solution.solve(
    { bot, request, wishes: wishes.value, target: readTarget.value.value },
    'solution',
  );
}
</script>

<template>
  <AppDialog
    title="Solve this spot"
    :description="`From the start of the ${hand.street}. Sizes are percentages of the pot, or all-in.`"
    :width="640"
    @close="emit('close')"
    @submit="solve"
  >
    <div class="fields">
      <FormField
        v-for="player in PLAYERS"
        :key="player"
        v-slot="control"
        class="half"
        :label="`${names[player]}’s range`"
        :help="readRanges[player].value"
        :error="readRanges[player].fault"
      >
        <input v-bind="control" v-model="ranges[player]" placeholder="The bot’s own reach" />
      </FormField>
    </div>
    <fieldset v-for="street in streets" :key="street" class="fields">
      <legend class="eyebrow">{{ capitalised(street) }}</legend>
      <template v-for="player in PLAYERS" :key="player">
        <FormField
          v-for="kind in KINDS"
          :key="kind"
          v-slot="control"
          :label="`${names[player]} ${kind}`"
          :error="readTyped(sizes[street][player][kind], parseSizes).fault"
        >
          <input v-bind="control" v-model="sizes[street][player][kind]" placeholder="None" />
        </FormField>
      </template>
    </fieldset>
    <div class="fields">
      <FormField
        v-slot="control"
        class="half"
        label="Stop when exploitable for, of the pot"
        :error="readTarget.fault"
      >
        <input v-bind="control" v-model="target" inputmode="decimal" />
      </FormField>
      <label class="check-label half">
        <input v-model="hasBotSizes" type="checkbox" />Add the bot’s sizes on the {{ hand.street }}
      </label>
    </div>
    <template #actions>
      <p class="status" :class="{ muted: !isRefused }" role="status">{{ status }}</p>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :disabled="isRefused">Solve</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-2) var(--space-3);
  margin: 0;
  padding: 0;
  border: 0;
}
.half {
  grid-column: span 2;
}
.check-label {
  align-self: end;
  height: 28px;
}
.status {
  flex: 1;
  align-self: center;
  font-size: var(--text-sm);
}
</style>
