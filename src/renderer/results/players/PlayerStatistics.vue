<script setup lang="ts">
import { computed, ref } from 'vue';
import type { PlayerResult } from '../../../../engine/experiments/results/results.ts';
import {
  placesTable,
  positionsTable,
  rulesTable,
  styleTable,
} from '../../../../engine/reports/tables.ts';
import type { RunSummary } from '../../../ipc/features/runs.ts';
import AppCard from '../../components/AppCard.vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import WideTable from '../WideTable.vue';

const { run, players } = defineProps<{ run: RunSummary; players: readonly PlayerResult[] }>();

const hasPlaces = players.some(({ places }) => places !== undefined);
const LABELS = { style: 'Style', breakdown: hasPlaces ? 'Places' : 'By position', rules: 'Rules' };
const TABLES = {
  style: styleTable,
  breakdown: hasPlaces ? placesTable : positionsTable,
  rules: rulesTable,
};
const INTERVAL = /\(.*\)$/;
const shown = ref<keyof typeof TABLES>(hasPlaces ? 'breakdown' : 'style');
const notes = computed(() => ({
  style: 'With 95% intervals',
  breakdown: `${hasPlaces ? 'For one seat' : run.units.rate}, with 95% intervals`,
  rules: 'How many decisions each rule made',
}));
</script>

<template>
  <AppCard title="How they played" :note="notes[shown]" flush>
    <template #actions
      ><SegmentedControl v-model="shown" label="Statistics" :options="LABELS"
    /></template>
    <WideTable :class="shown" :label="LABELS[shown]" :table="TABLES[shown](players)">
      <template v-if="shown === 'style'" #cell="{ text }">
        {{ text.replace(INTERVAL, '') }}
        <span class="interval muted">{{ INTERVAL.exec(text)?.[0] }}</span>
      </template>
    </WideTable>
  </AppCard>
</template>

<style scoped>
/* With many players, an interval goes under its share. */
.style :deep(td.number) {
  padding-block: var(--space-1);
  white-space: normal;
}
.interval {
  font-size: var(--text-sm);
  white-space: nowrap;
}
.style :deep(td:first-child) {
  min-width: 180px;
}
</style>
