<script setup lang="ts">
import { Info, TriangleAlert } from '@lucide/vue';
import type { RunSnapshot } from '../../ipc/features/runs.ts';

defineProps<{ snapshot: RunSnapshot }>();
</script>

<template>
  <section aria-label="Verdict">
    <p class="muted">{{ snapshot.question }}</p>
    <p class="verdict" :class="{ live: !snapshot.results.complete }">{{ snapshot.verdict }}</p>
    <p class="muted">{{ snapshot.conditions }}</p>
    <p v-for="note in snapshot.notes" :key="note" class="remark muted"><Info />{{ note }}</p>
    <p v-for="warning in snapshot.warnings" :key="warning" class="remark warning">
      <TriangleAlert role="img" aria-label="Warning" aria-hidden="false" />{{ warning }}
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: var(--space-1);
  overflow-wrap: anywhere;
}
.verdict {
  font-size: var(--text-lg);
  font-weight: 500;
}
/* Room for two lines, so that the chart stays put while the verdict changes length. */
.live {
  min-height: 2lh;
}
.remark {
  display: flex;
  gap: var(--space-2);
  margin-top: var(--space-1);
}
.remark > .lucide {
  margin-top: 1px;
}
.warning {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--warning-soft);
  color: var(--warning);
}
</style>
