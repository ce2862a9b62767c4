<script setup lang="ts">
import { ChevronLeft, ChevronRight, FolderOpen, SquarePlay } from '@lucide/vue';
import { computed } from 'vue';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { parseTypedNumber } from '../../../engine/math/typed-numbers.ts';
import { formatCount, nameOfHand } from '../../../engine/reports/numbers.ts';
import AppButton from '../components/AppButton.vue';
import EmptyState from '../components/EmptyState.vue';
import ErrorState from '../components/ErrorState.vue';
import IconButton from '../components/IconButton.vue';
import ScreenLayout from '../components/ScreenLayout.vue';
import StatusBadge from '../components/StatusBadge.vue';
import { readTyped } from '../equity/typed.ts';
import { shortcutOf, useCommand } from '../shell/commands.ts';
import { useNavigation } from '../shell/navigation.ts';
import HandReplay from './HandReplay.vue';
import { openHandFile } from './open-hand-file.ts';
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
  const typed = readTyped(input.value, (text) => parseTypedNumber(text, 'whole')).value ?? 0;
  if (typed >= 1) {
    address.value = { ...address.value, hand: 1, [part]: typed };
  } else {
    input.value = String(address.value[part]);
  }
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
</script>

<template>
  <ScreenLayout :title="target ? nameOfHand(address) : 'Hands'" :subtitle="origin" fill>
    <template v-if="shown?.session" #status>
      <StatusBadge>
        Session {{ formatCount(shown.session.number) }}, hand {{ formatCount(shown.session.hand) }}
      </StatusBadge>
    </template>
    <template v-if="target" #actions>
      <label v-if="shown?.parting || asReference" class="check-label">
        <input v-model="asReference" type="checkbox" /> As the unchanged bot played it
      </label>
      <input
        v-if="address.tournament"
        class="input number"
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
        class="input number"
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
      <AppButton :icon="FolderOpen" @click="openHandFile">Open…</AppButton>
    </template>

    <EmptyState
      v-if="!target"
      :icon="SquarePlay"
      title="No hand is open"
      text="Choose one of a run's biggest or changed hands in its results, or open a PHH file."
    >
      <AppButton :icon="FolderOpen" variant="primary" @click="openHandFile"
        >Open a PHH file…</AppButton
      >
      <AppButton @click="navigation.go('results')">Go to the results</AppButton>
    </EmptyState>
    <ErrorState v-else-if="error" title="This hand cannot be shown" :error />
    <HandReplay
      v-else-if="shown?.record"
      :hand="shown"
      :record="shown.record"
      :run="run?.run"
      :table="run?.table"
      :subject="run?.subject"
      :played-as="{ ...address, subject: asReference ? undefined : run?.subject }"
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
