<!-- Stands in for the grid of a served bot, so that merely opening one starts nothing. -->
<script setup lang="ts">
import type { ResolvedBot } from '../../../ipc/features/ranges.ts';
import AppButton from '../../components/AppButton.vue';
import { askAnew } from './use-bot.ts';

defineProps<{ bot: ResolvedBot }>();
</script>

<template>
  <section class="consent" aria-label="Consent">
    <h2>Showing {{ bot.spec.name }} needs your consent</h2>
    <pre>{{ bot.served?.unallowed.join('\n') }}</pre>
    <AppButton @click="askAnew(bot)">Allow…</AppButton>
  </section>
</template>

<style scoped>
.consent {
  display: grid;
  justify-items: start;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-lg);
  background: var(--warning-soft);
}
pre {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
