<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import type { Card } from '../../../engine/cards/card.ts';
import type { HandRange } from '../../../engine/ranges/hand-range.ts';
import { readRange } from '../../../engine/ranges/notation.ts';
import type { EquityAnswer } from '../../ipc/features/ranges.ts';
import BandBar from '../components/BandBar.vue';
import IconButton from '../components/IconButton.vue';
import { formatCombos, formatError } from '../ranges/sheet/figures.ts';
import { readTyped, type Typed } from './typed.ts';

const { typed, known, answer, player } = defineProps<{
  player: number;
  typed: Typed<HandRange>;
  known: readonly Card[];
  answer?: EquityAnswer;
  /** Whether it is the one on the grid. */
  isPainted: boolean;
  isRemovable: boolean;
}>();
defineEmits<{ choose: []; remove: [] }>();
const text = defineModel<string>({ required: true });

const name = computed(() => `Player ${player + 1}`);
const combos = computed(() => typed.value?.clone().removeCards(known).total());
const warnings = computed(() => readTyped(text.value, readRange).value?.warnings);
const bands = computed(() =>
  answer ? [{ color: 'var(--grid-high)', share: answer.equity[player] }] : [],
);
</script>

<template>
  <section
    :class="{ painted: isPainted }"
    :aria-label="name"
    @focusin="$emit('choose')"
    @pointerdown="$emit('choose')"
  >
    <header>
      <h2>{{ name }}</h2>
      <span class="count muted">{{ combos === undefined ? '' : formatCombos(combos) }}</span>
      <p v-if="answer">
        <b>{{ (100 * answer.equity[player]).toFixed(2) }}%</b>
        <span class="muted">{{ formatError(100 * answer.stdErr[player], 2) }}</span>
      </p>
      <IconButton v-if="isRemovable" :icon="X" :label="`Remove ${name}`" @click="$emit('remove')" />
    </header>
    <BandBar :bands />
    <textarea
      v-model="text"
      class="input"
      :aria-label="`${name}’s range`"
      :aria-invalid="Boolean(typed.fault)"
      placeholder="QQ+, AKs, AQo:0.5, 15%"
    />
    <p v-if="typed.fault" class="fault" role="alert">{{ typed.fault }}</p>
    <p v-for="warning in warnings" :key="warning" class="muted" role="note">{{ warning }}</p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 6px;
  padding: 6px 10px 10px;
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
}
.painted {
  border-color: var(--accent);
}
header {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  height: 26px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.count {
  flex: 1;
}
.muted,
.fault {
  font-size: var(--text-sm);
}
b {
  margin-right: 2px;
  font-size: var(--text-lg);
  font-weight: 600;
}
textarea {
  max-height: 96px;
  padding-block: 5px;
  font: var(--text-sm) var(--font-mono);
  resize: none;
  field-sizing: content;
  overflow-wrap: anywhere;
}
.fault {
  color: var(--danger);
}
</style>
