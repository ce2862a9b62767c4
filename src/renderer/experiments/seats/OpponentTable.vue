<!-- The `baseline`, `fillers` and `seats` of `[sweep]`, or of one of a search's tables. -->
<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import { SWEEP_KEYS } from '../../../../engine/config/experiment-keys.ts';
import { TUNED } from '../../../../engine/config/experiment.ts';
import { BASELINE } from '../../../../engine/config/read/read-lineup.ts';
import { MAX_SEATS, MIN_SEATS } from '../../../../engine/table/hand-setup.ts';
import AppButton from '../../components/AppButton.vue';
import { useDesign } from '../design.ts';
import BotSelect from '../fields/BotSelect.vue';
import KeyField from '../fields/KeyField.vue';
import ProblemNotes from '../fields/ProblemNotes.vue';
import { resizeEdits, seatEdits, seatsOf, unlistEdits } from './seating.ts';
import TablePicture from './TablePicture.vue';

const { table } = defineProps<{ table: KeyPath }>();
const design = useDesign();

const ROLES = { [TUNED]: 'The swept bot', [BASELINE]: 'The baseline' };

const seats = computed(() => seatsOf(design.written, table));
const isListed = computed(() => design.written.has([...table, 'seats']));
const caption = computed(() =>
  design.written.at(['game', 'shuffle_seats']) === false
    ? 'The players keep this order'
    : 'The order is shuffled for each deal',
);

function resize(change: number): void {
  design.edit(resizeEdits(design.written, table, seats.value.length + change));
}
</script>

<template>
  <div class="form-stack">
    <TablePicture :count="seats.length" :caption>
      <template #seat="{ seat }">
        <span class="muted" aria-hidden="true">Seat {{ seat + 1 }}</span>
        <BotSelect
          class="input"
          :class="{ tuned: seats[seat] === TUNED }"
          :aria-label="`Seat ${seat + 1}`"
          :aria-invalid="design.problemsAt([...table, 'seats', seat]).length > 0"
          :title="seats[seat]"
          :value="seats[seat]"
          :extras="ROLES"
          @write="design.edit(seatEdits(design.written, table, seat, $event))"
        />
      </template>
    </TablePicture>
    <div class="buttons">
      <AppButton :icon="Minus" :disabled="seats.length <= MIN_SEATS" @click="resize(-1)">
        Remove a seat
      </AppButton>
      <AppButton :icon="Plus" :disabled="seats.length >= MAX_SEATS" @click="resize(1)">
        Add a seat
      </AppButton>
      <AppButton v-if="isListed" @click="design.edit(unlistEdits(design.written, table))">
        Use fillers instead
      </AppButton>
    </div>
    <ProblemNotes :problems="design.problemsAt([...table, 'seats'])" />
    <div class="form-fields">
      <KeyField
        :path="[...table, 'baseline']"
        :declared="SWEEP_KEYS.baseline"
        placeholder="The bot, unchanged"
      />
      <KeyField
        v-if="!isListed || design.written.has([...table, 'fillers'])"
        class="beside"
        :path="[...table, 'fillers']"
        :declared="SWEEP_KEYS.fillers"
      />
    </div>
  </div>
</template>

<style scoped>
.buttons {
  display: flex;
  justify-content: center;
  gap: var(--space-2);
}
.form-fields > .beside {
  grid-column: 2 / -1;
}
</style>
