<script setup lang="ts">
import { ChevronLeft, ChevronRight, FolderOpen, SquarePlay } from '@lucide/vue';
import { computed } from 'vue';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { formatCount, nameOfHand } from '../../../engine/reports/numbers.ts';
import AppButton from '../components/AppButton.vue';
import EmptyState from '../components/EmptyState.vue';
import ErrorState from '../components/ErrorState.vue';
import IconButton from '../components/IconButton.vue';
import ScreenLayout from '../components/ScreenLayout.vue';
import { call } from '../ipc.ts';
import { shortcutOf, useCommand } from '../shell/commands.ts';
import { useNavigation } from '../shell/navigation.ts';
import HandReplay from './HandReplay.vue';
import type { HandsTarget } from './target.ts';
import { useHandSource } from './use-hand-source.ts';

const { target } = defineProps<{ target?: HandsTarget }>();

const navigation = useNavigation();
const { address, asReference, hand, count, neighbour } = useHandSource(() => target);
const { value: shown, error } = hand;

const run = computed(() => (target && 'run' in target ? target : undefined));
const origin = computed(() => {
  if (target === undefined) return undefined;
  return 'run' in target ? target.run : 'file' in target ? target.file : target.title;
});

function move(step: number): void {
  address.value = neighbour(step) ?? address.value;
}

/** Another tournament opens at its first hand. */
function onTyped(part: keyof HandAddress, event: Event): void {
  const input = event.target as HTMLInputElement;
  const typed = input.valueAsNumber;
  if (Number.isSafeInteger(typed) && typed >= 1) {
    address.value = { ...address.value, hand: 1, [part]: typed };
  } else {
    input.value = String(address.value[part]);
  }
}

async function openFile(): Promise<void> {
  const type = { name: 'Poker hand histories', extensions: ['phh', 'phhs'] };
  const file = await call('files.pick', { title: 'Open a hand history', type });
  if (file !== null) navigation.go('hands', { file });
}

const canMove = (step: number): boolean => neighbour(step) !== undefined;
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
useCommand('hand.open', openFile);
</script>

<template>
  <ScreenLayout :title="target ? nameOfHand(address) : 'Hands'" :subtitle="origin" fill>
    <template v-if="target" #actions>
      <label v-if="shown?.parting || asReference" class="check-label">
        <input v-model="asReference" type="checkbox" /> As the unchanged bot played it
      </label>
      <input
        v-if="address.tournament"
        class="input number"
        type="number"
        min="1"
        :max="shown?.count"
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
        class="input number"
        type="number"
        min="1"
        :max="count"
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
      <AppButton :icon="FolderOpen" @click="openFile">Open…</AppButton>
    </template>

    <EmptyState
      v-if="!target"
      :icon="SquarePlay"
      title="No hand is open"
      text="Choose one of a run's biggest or changed hands in its results, or open a PHH file."
    >
      <AppButton :icon="FolderOpen" variant="primary" @click="openFile">Open a PHH file…</AppButton>
      <AppButton @click="navigation.go('results')">Go to the results</AppButton>
    </EmptyState>
    <ErrorState v-else-if="error" title="This hand cannot be shown" :error />
    <HandReplay
      v-else-if="shown?.record"
      :hand="shown"
      :record="shown.record"
      :run="run?.run"
      :subject="run?.subject"
    />
    <ErrorState v-else-if="shown" title="This hand was refused" :error="shown.note" />
  </ScreenLayout>
</template>

<style scoped>
.number {
  width: 96px;
}
.count,
.check-label {
  flex: none;
}
</style>
