<!-- For a bot that learns: whom it has been watching. -->
<script setup lang="ts">
import { ChevronDown, Eye } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { BotSource } from '../../../ipc/features/ranges.ts';
import AppButton from '../../components/AppButton.vue';
import AppMenu from '../../components/AppMenu.vue';
import type { MenuItem } from '../../components/menu-item.ts';
import BotPicker from './BotPicker.vue';
import { useViewedBots } from './bots-store.ts';

const PROFILES = {
  nit: 'Nit',
  station: 'Station',
  maniac: 'Maniac',
  sticky_regular: 'Sticky regular',
};

const bots = useViewedBots();
const isPicking = ref(false);

function pick(opponent: BotSource): void {
  [bots.memory, isPicking.value] = [{ opponent }, false];
}

const items = computed((): MenuItem[] => {
  const { memory } = bots.target;
  return [
    { label: 'Unknown', run: () => (bots.memory = undefined) },
    ...(memory ? [{ label: 'As in the replayed hand', run: () => (bots.memory = memory) }] : []),
    ...Object.entries(PROFILES).map(([bundled, label]) => ({
      label,
      run: () => pick({ bundled }),
    })),
    { label: 'Another bot…', run: () => (isPicking.value = true) },
  ];
});
</script>

<template>
  <AppMenu :items>
    <AppButton class="opponents" :icon="Eye" title="What the bot has learnt of its opponents">
      <span class="muted">Opponents:</span>
      <span class="truncate">{{
        (bots.bot?.learns ? bots.bot : bots.other)?.opponents ?? 'Unknown'
      }}</span>
      <ChevronDown />
    </AppButton>
  </AppMenu>
  <BotPicker
    v-if="isPicking"
    title="Choose the opponents"
    :near="bots.target.bot"
    @pick="pick"
    @close="isPicking = false"
  />
</template>

<style scoped>
.opponents {
  position: relative;
  max-width: 260px;
}
/* The line beside it needs the room. Screen readers keep the word. */
@media (width < 1100px) {
  .muted {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
