<script setup lang="ts">
import { Shuffle } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { type Card, unseenCards } from '../../../../engine/cards/card.ts';
import { STREETS } from '../../../../engine/table/action.ts';
import AppButton from '../../components/AppButton.vue';
import CardPicker from '../../components/CardPicker.vue';
import CardRow from '../../components/CardRow.vue';
import { useViewer } from '../viewer-store.ts';
import { afterDeal } from './walk.ts';

const viewer = useViewer();
const { length: dealt } = viewer.hand.board;
const picked = shallowRef<readonly Card[]>(
  viewer.walk.board.slice(dealt, dealt + viewer.hand.cardsDue),
);
const isFull = computed(() => picked.value.length === viewer.hand.cardsDue);
const title = computed(() => `Deal the ${STREETS[STREETS.indexOf(viewer.hand.street) + 1]}`);
const board = computed(() => [
  ...viewer.hand.board,
  ...Array.from({ length: viewer.hand.cardsDue }, (_, index) => picked.value.at(index)),
]);

/** A card beyond those that are due starts a new choice. */
function pick(chosen: readonly Card[]): void {
  const cards = chosen.length > viewer.hand.cardsDue ? chosen.slice(-1) : chosen;
  if (cards.length < viewer.hand.cardsDue) picked.value = cards;
  else viewer.walk = afterDeal(viewer.walk, cards);
}

function pickAtRandom(): void {
  const cards = isFull.value ? [] : [...picked.value];
  while (cards.length < viewer.hand.cardsDue) {
    const deck = unseenCards([...viewer.hand.board, ...cards]);
    cards.push(deck[Math.floor(Math.random() * deck.length)]);
  }
  pick(cards);
}
</script>

<template>
  <section class="deal">
    <h2>{{ title }}</h2>
    <CardRow class="board" :cards="board" />
    <CardPicker
      class="picker"
      :label="title"
      :model-value="picked"
      :taken="viewer.hand.board"
      :most="viewer.hand.cardsDue + 1"
      @update:model-value="pick"
    />
    <div class="choices">
      <AppButton v-if="isFull" variant="primary" @click="pick(picked)">Keep these</AppButton>
      <AppButton :icon="Shuffle" data-once @click="pickAtRandom">At random</AppButton>
    </div>
  </section>
</template>

<style scoped>
.choices {
  display: flex;
  gap: var(--space-2);
}
.deal {
  display: grid;
  place-content: safe center;
  justify-items: center;
  gap: var(--space-4);
  padding: var(--space-4);
  overflow: auto;
}
h2 {
  font-size: var(--text-lg);
}
.board {
  margin-bottom: var(--space-2);
  font-size: 26px;
}
.picker {
  font-size: clamp(14px, 1.5vw, 24px);
}
</style>
