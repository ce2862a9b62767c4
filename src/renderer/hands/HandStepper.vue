<!-- The way to another hand: by its number, or to the one before or after. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { parseTypedNumber } from '../../../engine/math/typed-numbers.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import IconButton from '../components/IconButton.vue';
import { readTyped } from '../equity/typed.ts';
import { shortcutOf, useCommand } from '../shell/commands.ts';
import type { HandSource } from './use-hand-source.ts';

const { source } = defineProps<{ source: HandSource }>();
const { address, count, goTo, move, canMove } = source;

/** Another tournament opens at its first hand. */
function onTyped(part: keyof HandAddress, event: Event): void {
  const input = event.target as HTMLInputElement;
  const typed = readTyped(input.value, (text) => parseTypedNumber(text, 'whole')).value ?? 0;
  if (typed >= 1) goTo({ ...address.value, hand: 1, [part]: typed });
  else input.value = String(address.value[part]);
}

useCommand(
  'hand.next',
  () => move(1),
  () => canMove(1),
);
useCommand(
  'hand.previous',
  () => move(-1),
  () => canMove(-1),
);
</script>

<template>
  <input
    v-if="address.tournament"
    class="input"
    inputmode="numeric"
    aria-label="Tournament number"
    title="Tournament"
    :value="address.tournament"
    @change="onTyped('tournament', $event)"
  />
  <IconButton
    :icon="ChevronLeft"
    label="Previous hand"
    :shortcut="shortcutOf('hand.previous')"
    :disabled="!canMove(-1)"
    @click="move(-1)"
  />
  <input
    class="input"
    inputmode="numeric"
    aria-label="Hand number"
    :value="address.hand"
    @change="onTyped('hand', $event)"
  />
  <span v-if="count" class="muted count">of {{ formatCount(count) }}</span>
  <IconButton
    :icon="ChevronRight"
    label="Next hand"
    :shortcut="shortcutOf('hand.next')"
    :disabled="!canMove(1)"
    @click="move(1)"
  />
</template>

<style scoped>
.input {
  flex: none;
  width: 76px;
}
.count {
  flex: none;
}
</style>
