<script setup lang="ts">
import { computed } from 'vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import { useViewedBots } from '../bots/bots-store.ts';
import RuleLosses from '../solver/RuleLosses.vue';
import { useSolution } from '../solver/solution-store.ts';
import ComboList from './ComboList.vue';
import GroupList from './GroupList.vue';
import { useViewer } from '../viewer-store.ts';
import WhatIfPanel from '../bots/WhatIfPanel.vue';

export type Tab = 'combos' | 'filter' | 'parameters';

const tab = defineModel<Tab>({ required: true });
const [viewer, bots] = [useViewer(), useViewedBots()];

const solution = useSolution();

const notes = computed(() => [
  ...new Set([
    ...(viewer.survey?.found.notes ?? []),
    ...((viewer.isWithinSolved && solution.solved?.notes) || []),
  ]),
]);
const tabs = computed((): Record<Tab, string> => {
  const changes = Object.keys(bots.overrides).length;
  const parameters = changes > 0 ? `Parameters (${changes})` : 'Parameters';
  return { combos: 'Combos', filter: 'Filter', parameters };
});
</script>

<template>
  <aside aria-label="Details">
    <SegmentedControl v-model="tab" class="tabs" label="Details" :options="tabs" />
    <div class="body" tabindex="0">
      <template v-if="viewer.sheet">
        <RuleLosses v-if="tab === 'combos' && viewer.layer === 'loss'" />
        <ComboList v-if="tab === 'combos'" :sheet="viewer.sheet" />
        <GroupList v-if="tab === 'filter'" :sheet="viewer.sheet" />
      </template>
      <KeepAlive><WhatIfPanel v-if="tab === 'parameters' && !viewer.file" /></KeepAlive>
      <p v-if="tab === 'parameters' && viewer.file" class="muted">A file has no parameters.</p>
    </div>
    <ul v-if="notes.length > 0" class="notes" aria-label="Notes" tabindex="0">
      <li v-for="note in notes" :key="note">{{ note }}</li>
    </ul>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.tabs {
  display: grid;
  grid-auto-flow: column;
  margin: var(--space-2) var(--space-3);
  text-align: center;
}
.body {
  position: relative;
  flex: 1;
  padding: 0 var(--space-3) var(--space-3);
  overflow: auto;
}
.notes {
  max-height: 96px;
  padding: var(--space-2) var(--space-3);
  overflow: auto;
  background: var(--warning-soft);
  font-size: var(--text-sm);
}
</style>
