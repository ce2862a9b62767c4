<!-- Open for as long as it is rendered. Escape and a click outside ask the parent to close it. -->
<script setup lang="ts">
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';

const { width = 420 } = defineProps<{
  title: string;
  description?: string;
  width?: number;
  /** No padding, and a title for screen readers only. */
  bare?: boolean;
}>();
defineEmits<{ close: []; submit: [] }>();
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay class="backdrop" />
      <DialogContent class="floating dialog" data-modal :style="{ width: `${width}px` }">
        <form :class="{ padded: !bare }" @submit.prevent="$emit('submit')">
          <header :class="{ 'visually-hidden': bare }">
            <DialogTitle class="title">{{ title }}</DialogTitle>
            <DialogDescription class="muted">{{ description }}</DialogDescription>
          </header>
          <slot />
          <footer v-if="$slots.actions"><slot name="actions" /></footer>
        </form>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.backdrop {
  position: fixed;
  inset: 0;
  z-index: var(--layer-dialog);
  background: var(--backdrop);
}
.dialog {
  position: fixed;
  inset: 14vh 0 auto;
  z-index: var(--layer-dialog);
  max-width: 92vw;
  max-height: 78vh;
  margin: 0 auto;
  overflow: auto;
  overflow-wrap: anywhere;
  scroll-padding-bottom: 56px;
}
.padded {
  display: grid;
  gap: var(--space-4);
  padding: 20px;
}
.title {
  font-size: var(--text-lg);
}
/* In a small window the form scrolls, and its buttons stay in sight. */
footer {
  position: sticky;
  bottom: 0;
  display: flex;
  justify-content: end;
  gap: var(--space-2);
  margin-block: calc(-1 * var(--space-2));
  padding-block: var(--space-2);
  background: var(--surface-raised);
}
</style>
