<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { FieldError, type JsonFault } from '../../../../engine/grid/protocol/json-input.ts';
import { parseTypedNumbers } from '../../../../engine/math/typed-numbers.ts';
import { messageOf } from '../../../../engine/problems/diagnostic.ts';
import { MAX_SEATS, MIN_SEATS, positionName } from '../../../../engine/table/hand-setup.ts';
import AppButton from '../../components/AppButton.vue';
import AppDialog from '../../components/AppDialog.vue';
import ErrorState from '../../components/ErrorState.vue';
import FormField from '../../components/FormField.vue';
import { useViewer } from '../viewer-store.ts';
import { walkOf } from './walk.ts';

const emit = defineEmits<{ close: [] }>();

const STAKES = {
  small_blind: 'Small blind',
  big_blind: 'Big blind',
  ante: 'Ante',
  big_blind_ante: 'Big-blind ante',
  straddle: 'Straddle',
  rake_percent: 'Rake, %',
  rake_cap: 'Rake cap',
} as const;

const viewer = useViewer();
const { players, payouts, ...given } = viewer.walk.table;
const stakes = reactive({
  ...{ ante: 0, big_blind_ante: 0, straddle: 0, rake_percent: 0, rake_cap: 0 },
  ...given,
  // A recorded hand's posts belong to its seats and stakes.
  forced_bets: undefined,
  house_chips: undefined,
});
const prizes = ref(payouts?.join(', ') ?? '');
const seats = ref(players.length);
/** By position, with one for every seat that could be added. */
const depths = ref(
  Array.from(
    { length: MAX_SEATS },
    (_, position) => (players.at(position) ?? players[0]).stack / given.big_blind,
  ),
);
const commonDepth = computed({
  get: () => (new Set(depths.value.slice(0, seats.value)).size === 1 ? depths.value[0] : undefined),
  set: (depth) => depths.value.fill(depth ?? 0),
});
const fault = ref<string>();

function apply(): void {
  const seated = depths.value.slice(0, seats.value).map((depth, position) => ({
    seat_no: position,
    stack: Math.round(depth * stakes.big_blind),
  }));
  try {
    const places =
      prizes.value.trim() === '' ? undefined : parseTypedNumbers(prizes.value, 'amount');
    const hand = { ...stakes, dealer_seat: seats.value - 1, players: seated, payouts: places };
    viewer.walk = walkOf({ hand });
    emit('close');
  } catch (error) {
    fault.value =
      error instanceof FieldError
        ? error.faults.map(({ path, message }) => `${labelAt(path)}: ${message}`).join('\n')
        : `Tournament payouts: ${messageOf(error)}`;
  }
}

function labelAt([, field, index]: JsonFault['path']): string {
  if (field === 'players')
    return `The stack of ${positionName(Number(index), seats.value)}, in chips`;
  return STAKES[field as keyof typeof STAKES] ?? 'Tournament payouts';
}
</script>

<template>
  <AppDialog
    title="Table"
    description="The line starts again, with the bot in every seat."
    :width="560"
    @close="$emit('close')"
    @submit="apply"
  >
    <div class="fields">
      <FormField v-slot="control" label="Seats">
        <select v-bind="control" v-model="seats">
          <option
            v-for="more in MAX_SEATS - MIN_SEATS + 1"
            :key="more"
            :value="MIN_SEATS + more - 1"
          >
            {{ MIN_SEATS + more - 1 }}
          </option>
        </select>
      </FormField>
      <FormField v-slot="control" label="All stacks, BB">
        <input
          v-bind="control"
          v-model="commonDepth"
          type="number"
          step="any"
          placeholder="Mixed"
        />
      </FormField>
      <FormField v-slot="control" class="wide" label="Tournament payouts">
        <input v-bind="control" v-model="prizes" placeholder="None: a cash game" />
      </FormField>
    </div>
    <fieldset class="fields">
      <legend class="eyebrow">Stacks, in big blinds</legend>
      <FormField
        v-for="seat in seats"
        :key="seat"
        v-slot="control"
        :label="positionName(seat - 1, seats)"
      >
        <input v-bind="control" v-model="depths[seat - 1]" type="number" step="any" required />
      </FormField>
    </fieldset>
    <fieldset class="fields">
      <legend class="eyebrow">Stakes, in chips</legend>
      <FormField v-for="(label, key) in STAKES" :key v-slot="control" :label>
        <input v-bind="control" v-model="stakes[key]" type="number" step="any" required />
      </FormField>
    </fieldset>
    <ErrorState v-if="fault" title="This table cannot be dealt" :error="fault" />
    <template #actions>
      <AppButton @click="$emit('close')">Cancel</AppButton>
      <AppButton variant="primary" type="submit">Apply</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: var(--space-2);
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  margin-bottom: var(--space-1);
  padding: 0;
}
.wide {
  grid-column: span 3;
}
</style>
