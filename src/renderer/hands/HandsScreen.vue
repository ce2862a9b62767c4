<script setup lang="ts">
import { ArrowLeft, FileText, FolderOpen, Scale, Spade, SquarePlay } from '@lucide/vue';
import { computed, ref } from 'vue';
import {
  formatCount,
  formatCounted,
  formatSigned,
  nameOfHand,
} from '../../../engine/reports/numbers.ts';
import type { BotSource } from '../../ipc/features/ranges.ts';
import AppButton from '../components/AppButton.vue';
import AppMenu from '../components/AppMenu.vue';
import EmptyState from '../components/EmptyState.vue';
import ErrorState from '../components/ErrorState.vue';
import type { MenuItem } from '../components/menu-item.ts';
import ScreenLayout from '../components/ScreenLayout.vue';
import StatusBadge from '../components/StatusBadge.vue';
import BotPicker from '../ranges/bots/BotPicker.vue';
import { useNavigation } from '../shell/navigation.ts';
import HandReplay from './HandReplay.vue';
import HandStepper from './HandStepper.vue';
import HandBrowser from './list/HandBrowser.vue';
import { useListing } from './list/listing-store.ts';
import { openHandFile, openHandFolder } from './open-hand-file.ts';
import ActionBar from './play/ActionBar.vue';
import PlayDialog from './play/PlayDialog.vue';
import { useSitting } from './play/sitting-store.ts';
import SittingBar from './play/SittingBar.vue';
import type { HandsTarget } from './target.ts';
import { useHandSource } from './use-hand-source.ts';

const { target } = defineProps<{ target?: HandsTarget }>();

const [navigation, listing, sitting] = [useNavigation(), useListing(), useSitting()];
const source = useHandSource(() => target);
const { address, asReference, hand, openRow } = source;
const { value: shown, error } = hand;

const run = computed(() => (target && 'run' in target ? target : undefined));
const isPlayed = computed(() => target !== undefined && 'played' in target);

const title = computed(() => {
  if (target === undefined || listing.isShown) return 'Hands';
  return shown.value?.id ? `Hand ${shown.value.id}` : nameOfHand(address.value);
});

const origin = computed(() => {
  if (target === undefined) return undefined;
  if ('run' in target) return target.run;
  if ('file' in target) return shown.value?.origin ?? target.file;
  if (sitting.state === null) return undefined;
  const { bigBlindsWon, finishedHands, seed } = sitting.state;
  return `You: ${formatSigned(bigBlindsWon, 1)} BB in ${formatCounted(finishedHands, 'hand')} · seed ${seed}`;
});

const extent = computed(() => {
  const { progress, total, isFiltered } = listing;
  const all = formatCounted(progress?.hands ?? 0, 'hand');
  if (!progress?.isDone) return `Reading: ${all}`;
  return isFiltered ? `${formatCount(total)} of ${all}` : all;
});

const isPickingBot = ref(false);
function compareWith(bot: BotSource): void {
  [listing.compared.source, isPickingBot.value] = [bot, false];
}

const openable = computed((): MenuItem[] => [
  { label: 'A hand history…', icon: FileText, run: openHandFile },
  { label: 'A folder of them…', icon: FolderOpen, run: openHandFolder },
  ...(sitting.state && !isPlayed.value
    ? [{ label: 'Your game by hand', icon: Spade, run: sitting.show }]
    : []),
  { label: 'A new game by hand…', icon: Spade, run: sitting.setUp },
]);
</script>

<template>
  <ScreenLayout :title :subtitle="origin" fill>
    <template #status>
      <StatusBadge v-if="listing.isShown && !listing.error" role="status">{{ extent }}</StatusBadge>
      <StatusBadge v-else-if="shown?.session">
        Session {{ formatCount(shown.session.number) }}, hand {{ formatCount(shown.session.hand) }}
      </StatusBadge>
    </template>
    <template v-if="target" #actions>
      <template v-if="!listing.isShown">
        <label v-if="shown?.parting || asReference" class="check-label">
          <input v-model="asReference" type="checkbox" /> As the unchanged bot played it
        </label>
        <HandStepper :source />
        <AppButton v-if="listing.source" :icon="ArrowLeft" @click="listing.isShown = true">
          List
        </AppButton>
      </template>
      <AppButton v-else-if="isPlayed" :icon="Spade" @click="sitting.show"
        >Back to the table</AppButton
      >
      <AppButton
        v-if="listing.isShown && !listing.compared.source"
        :icon="Scale"
        @click="isPickingBot = true"
        >Compare a bot…</AppButton
      >
      <AppMenu :items="openable">
        <AppButton :icon="FolderOpen">Open</AppButton>
      </AppMenu>
    </template>

    <EmptyState
      v-if="!target"
      :icon="SquarePlay"
      title="No hand is open"
      text="Open hand histories, choose one of a run's hands in its results, or take a seat against your bots."
    >
      <AppButton :icon="FileText" variant="primary" @click="openHandFile">Open a file…</AppButton>
      <AppButton :icon="FolderOpen" @click="openHandFolder">Open a folder…</AppButton>
      <AppButton @click="navigation.go('results')">Go to the results</AppButton>
      <AppButton :icon="Spade" @click="sitting.setUp">Play by hand…</AppButton>
    </EmptyState>
    <HandBrowser v-else-if="listing.isShown" @open="openRow" @pick-bot="isPickingBot = true" />
    <ErrorState v-else-if="error" title="This hand cannot be shown" :error />
    <HandReplay
      v-else-if="shown?.record"
      :hand="shown"
      :record="shown.record"
      :run="run?.run"
      :table="run?.table"
      :subject="run?.subject"
      :played-as="{ ...address, subject: asReference ? undefined : run?.subject }"
    >
      <ActionBar
        v-if="shown.turn !== undefined"
        :key="shown.turn"
        :record="shown.record"
        :turn="shown.turn"
      />
      <SittingBar v-else-if="isPlayed" />
    </HandReplay>
    <ErrorState v-else-if="shown" title="This hand was refused" :error="shown.note" />
    <BotPicker
      v-if="isPickingBot"
      title="Compare a bot with these players"
      :near="listing.compared.source ?? { bundled: 'cash_gen3' }"
      @pick="compareWith"
      @close="isPickingBot = false"
    />
    <PlayDialog v-if="sitting.isSettingUp" />
  </ScreenLayout>
</template>

<style scoped>
.check-label {
  flex: none;
}
</style>
