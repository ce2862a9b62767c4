<!-- The bot's rules at this decision, by what they lose. -->
<script setup lang="ts">
import { computed } from 'vue';
import DataTable from '../../components/DataTable.vue';
import { totalReach } from '../sheet/sheet.ts';
import { useViewer } from '../viewer-store.ts';

const viewer = useViewer();

const table = computed(() => {
  const known = viewer.rows.flatMap((row) => {
    const found = viewer.lossOf(row);
    return found ? { ...row, found } : [];
  });
  const [byRule, reach] = [new Map<string, number>(), totalReach(known)];
  for (const row of known.filter((one) => one.reach > 0)) {
    for (const { choice, loss } of row.found.choices) {
      const lost = (row.reach * choice.probability * loss) / reach;
      byRule.set(choice.rule, (byRule.get(choice.rule) ?? 0) + lost);
    }
  }
  const rows = [...byRule]
    .filter(([, lost]) => lost >= 0.0005)
    .sort((one, other) => other[1] - one[1])
    .map(([rule, lost]) => [rule, lost.toFixed(3)]);
  return { header: ['Rule', 'BB lost, over the range'], rows, textColumns: 1 };
});
</script>

<template>
  <DataTable v-if="table.rows.length > 0" aria-label="Losses by rule" :table />
</template>
