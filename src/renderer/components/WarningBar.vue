<!-- A warning across a screen. The slot holds a paragraph, and the buttons that settle it. -->
<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';

defineProps<{ /** Among cards, and not from edge to edge. */ rounded?: boolean }>();
</script>

<template>
  <div class="notice" :class="{ rounded }"><TriangleAlert /><slot /></div>
</template>

<style scoped>
.notice {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-4);
  background: var(--warning-soft);
}
.rounded {
  border-radius: var(--radius-lg);
}
.lucide {
  color: var(--warning);
}
:slotted(p) {
  /* In a narrow pane the buttons go below it. */
  flex: 1 1 min(40ch, 100% - 32px);
  overflow-wrap: anywhere;
}
</style>
