<script setup lang="ts">
import { FunnelX } from '@lucide/vue';
import { useId } from 'vue';
import { FILTER_LENGTH } from '../../../ipc/features/hand-list.ts';
import IconButton from '../../components/IconButton.vue';
import { useListing } from './listing-store.ts';

defineEmits<{ submit: [] }>();

const STREETS = {
  '': 'Any street',
  flop: 'Saw the flop',
  turn: 'Saw the turn',
  river: 'Saw the river',
  showdown: 'Showdown',
};
const LINE_HELP =
  'A seat’s actions, with / between streets: f folds, x checks, c calls, b bets, r raises, * is the rest of a street';

const listing = useListing();
const { filter } = listing;
const playersId = useId();
const typed = { class: 'input', maxlength: FILTER_LENGTH, spellcheck: false };
</script>

<template>
  <div class="filters" role="search" aria-label="Filter the hands">
    <input
      v-model="filter.id"
      v-bind="typed"
      aria-label="Hand id"
      placeholder="Hand id"
      @keydown.enter="$emit('submit')"
    />
    <input
      v-model="filter.player"
      v-bind="typed"
      aria-label="Player"
      placeholder="Player"
      :list="playersId"
    />
    <select v-model="filter.position" class="input" aria-label="Position">
      <option value="">Any position</option>
      <option v-for="name in listing.progress?.positions" :key="name">{{ name }}</option>
    </select>
    <input
      v-model="filter.cards"
      v-bind="typed"
      aria-label="Cards"
      placeholder="Cards: QQ+, AKs"
      :aria-invalid="listing.faults.cards !== undefined"
    />
    <select v-model="filter.street" class="input" aria-label="Street">
      <option v-for="(label, value) in STREETS" :key="value" :value>{{ label }}</option>
    </select>
    <div class="last">
      <input
        v-model="filter.line"
        v-bind="typed"
        aria-label="Line"
        placeholder="Line: r/b/x*"
        :title="LINE_HELP"
        :aria-invalid="listing.faults.line !== undefined"
      />
      <IconButton
        :icon="FunnelX"
        label="Clear the filters"
        :disabled="!listing.isFiltered"
        @click="listing.clearFilter"
      />
    </div>
    <p v-if="listing.faults.cards || listing.faults.line" class="fault" role="alert">
      {{ listing.faults.cards ?? listing.faults.line }}
    </p>
    <datalist :id="playersId">
      <option v-for="name in listing.progress?.players" :key="name" :value="name" />
    </datalist>
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border-bottom: 1px solid var(--border);

  @container (width < 780px) {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}
.last {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
.fault {
  grid-column: 1 / -1;
  color: var(--danger);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}
</style>
