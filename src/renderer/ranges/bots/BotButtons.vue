<script setup lang="ts">
import { Bot, ChevronDown, GitCompareArrows, RefreshCw, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { BotSource } from '../../../ipc/features/ranges.ts';
import AppButton from '../../components/AppButton.vue';
import IconButton from '../../components/IconButton.vue';
import StatusBadge from '../../components/StatusBadge.vue';
import { useDocuments } from '../../editor/documents-store.ts';
import BotPicker from './BotPicker.vue';
import { useViewedBots } from './bots-store.ts';
import { askAnew } from './use-bot.ts';

const [bots, documents] = [useViewedBots(), useDocuments()];
const picking = ref<'bot' | 'other'>();

const isUnsaved = computed(() => {
  const { bot } = bots.target;
  return 'path' in bot && documents.get(bot.path)?.isDirty;
});

const served = computed(() => [bots.bot, bots.other].find((one) => one?.served));

function originOf(source: BotSource): string {
  if ('bundled' in source) return `Bundled as ${source.bundled}`;
  return 'run' in source ? source.run : source.path;
}

function pick(source: BotSource): void {
  if (picking.value === 'bot') bots.choose(source, bots.target.compareWith);
  else bots.choose(bots.target.bot, source);
  picking.value = undefined;
}
</script>

<template>
  <AppButton class="bot" :icon="Bot" :title="originOf(bots.target.bot)" @click="picking = 'bot'">
    <span class="visually-hidden">Bot:</span>
    <span class="truncate">{{ (bots.bot ?? bots.unallowed)?.spec.name ?? 'Choose a bot' }}</span>
    <ChevronDown />
  </AppButton>
  <IconButton v-if="served" :icon="RefreshCw" label="Ask it afresh" @click="askAnew(served)" />
  <StatusBadge v-if="isUnsaved" tone="warning">Unsaved</StatusBadge>
  <StatusBadge v-if="Object.keys(bots.overrides).length > 0" tone="warning" :title="bots.fullName"
    >Changed</StatusBadge
  >
  <template v-if="bots.target.compareWith">
    <span class="muted">against</span>
    <AppButton class="bot" :title="originOf(bots.target.compareWith)" @click="picking = 'other'">
      <span class="truncate">{{ bots.otherName }}</span>
      <ChevronDown />
    </AppButton>
    <IconButton :icon="X" label="Stop comparing" @click="bots.choose(bots.target.bot)" />
  </template>
  <AppButton v-else variant="quiet" :icon="GitCompareArrows" @click="picking = 'other'">
    Compare…
  </AppButton>
  <BotPicker
    v-if="picking"
    :title="picking === 'bot' ? 'Choose a bot' : 'Compare with'"
    :near="bots.target.bot"
    @pick="pick"
    @close="picking = undefined"
  />
</template>

<style scoped>
.bot {
  position: relative;
  flex: 0 1 auto;
  min-width: 90px;
  max-width: 300px;
}
</style>
