<script setup lang="ts">
import BandBar from '../../components/BandBar.vue';
import { formatCombos, formatPercent } from '../sheet/figures.ts';
import { describeMix } from '../sheet/pictures.ts';
import { bandsOf, meanMix, type Sheet, totalReach } from '../sheet/sheet.ts';
import { useViewer } from '../viewer-store.ts';

defineProps<{ sheet: Sheet }>();
const viewer = useViewer();
</script>

<template>
  <p class="muted">Each group’s share of the range, and how it plays.</p>
  <section v-for="{ title, groups } in viewer.sections" :key="title" :aria-label="title">
    <h2 class="eyebrow">{{ title }}</h2>
    <label
      v-for="{ id, name, rows } in groups"
      :key="id"
      class="row"
      :title="`${name}, ${formatCombos(totalReach(rows))}: ${describeMix(sheet, meanMix(sheet, rows))}`"
    >
      <input v-model="viewer.chosenGroups" type="checkbox" :value="id" />
      <span class="name truncate">{{ name }}</span>
      <span class="muted">{{ formatPercent(totalReach(rows) / totalReach(sheet.rows)) }}</span>
      <BandBar class="mix" :bands="bandsOf(sheet, meanMix(sheet, rows))" />
    </label>
  </section>
</template>

<style scoped>
p {
  font-size: var(--text-sm);
}
section {
  margin: var(--space-2) 0 var(--space-3);
}
.row {
  min-height: 24px;
  padding: 0 var(--space-1);
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
}
input {
  margin: 0;
}
.name {
  flex: 1;
}
.mix {
  flex: 0 0 26%;
}
</style>
