<!-- A component, so that scrolling draws only the rows that are new. -->
<script setup lang="ts">
import type { HandRow } from '../../../../engine/listing/hand-index.ts';
import { formatSigned } from '../../../../engine/reports/numbers.ts';
import CardRow from '../../components/CardRow.vue';

defineProps<{ row: HandRow; hasDate: boolean }>();
</script>

<template>
  <td :title="row.id">{{ row.id }}</td>
  <td v-if="hasDate" class="date muted">{{ row.date?.slice(0, 16) }}</td>
  <td :title="[row.seat.player, ...row.others].join(', ')">
    {{ row.seat.player }} <span class="muted">· {{ row.others.join(', ') }}</span>
  </td>
  <td>{{ row.seat.position }}</td>
  <td><CardRow :cards="row.hole.map((card) => card ?? undefined)" inline /></td>
  <td class="board"><CardRow :cards="row.board" inline /></td>
  <td class="line">
    <code>{{ row.seat.line }}</code>
  </td>
  <td class="pot number">{{ row.pot.toFixed(1) }}</td>
  <td class="number" :class="{ won: (row.seat.won ?? 0) > 0, lost: (row.seat.won ?? 0) < 0 }">
    {{ formatSigned(row.seat.won ?? NaN, 1) }}
  </td>
</template>

<style scoped>
.won {
  color: var(--better);
}
.lost {
  color: var(--worse);
}
</style>
