<script setup lang="ts">
import { computed } from 'vue';
import { CLASS_NAMES, classOf, HOLDINGS } from '../../../../engine/ranges/combos.ts';
import ComboCard from './ComboCard.vue';
import { formatCombos } from '../sheet/figures.ts';
import { describeMix } from '../sheet/pictures.ts';
import { meanMix, type Sheet, totalReach } from '../sheet/sheet.ts';
import { useViewer } from '../viewer-store.ts';

defineProps<{ sheet: Sheet }>();
const viewer = useViewer();

const rows = computed(() =>
  viewer.rows.filter(({ combo }) => classOf(HOLDINGS[combo]) === viewer.selectedCell).reverse(),
);
</script>

<template>
  <header>
    <h2>{{ CLASS_NAMES[viewer.selectedCell] }}</h2>
    <p v-if="totalReach(rows) > 0" class="muted">
      {{ formatCombos(totalReach(rows)) }}: {{ describeMix(sheet, meanMix(sheet, rows)) }}
    </p>
    <p v-else-if="rows.length > 0" class="muted">Never gets here. If it did:</p>
    <p v-else class="muted">No combos{{ viewer.isFiltered ? ' pass the filter' : '' }}</p>
  </header>
  <ul aria-label="Combos">
    <li v-for="row in rows" :key="row.combo"><ComboCard :sheet :row /></li>
  </ul>
</template>

<style scoped>
header {
  display: flex;
  align-items: baseline;
  gap: var(--space-2);
  margin-bottom: var(--space-2);
  font-size: var(--text-sm);
}
h2 {
  font-size: var(--text-xl);
}
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
</style>
