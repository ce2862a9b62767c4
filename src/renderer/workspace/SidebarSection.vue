<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { RovingFocusGroup } from 'reka-ui';
import { useRemembered } from '../shell/preferences.ts';

const { title } = defineProps<{ title: string; count: number }>();
const isOpen = useRemembered(`sidebar.${title}`, true);
</script>

<template>
  <section :aria-label="title">
    <header>
      <button class="toggle eyebrow" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        <component :is="isOpen ? ChevronDown : ChevronRight" />
        {{ title }} <span class="count">{{ count }}</span>
      </button>
      <slot name="actions" />
    </header>
    <RovingFocusGroup v-if="isOpen && count > 0" as="ul" orientation="vertical"
      ><slot
    /></RovingFocusGroup>
  </section>
</template>

<style scoped>
section {
  margin-bottom: var(--space-2);
}
header {
  display: flex;
}
.toggle {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--space-2);
  height: 26px;
  padding: 0 var(--space-2);
  border-radius: var(--radius);
}
.count {
  font-weight: 400;
}
</style>
