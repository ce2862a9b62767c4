<!-- Says how many hands were refused, and on request where and why. -->
<script setup lang="ts">
import { ref } from 'vue';
import { formatDiagnostic } from '../../../../engine/problems/diagnostic.ts';
import { formatCount } from '../../../../engine/reports/numbers.ts';
import AppButton from '../../components/AppButton.vue';
import { useLoaded } from '../../components/use-loaded.ts';
import WarningBar from '../../components/WarningBar.vue';
import { call } from '../../ipc.ts';
import { useListing } from './listing-store.ts';

const { count, startsOpen } = defineProps<{ count: number; startsOpen: boolean }>();

const listing = useListing();
const isOpen = ref(startsOpen);
const { value: refusals } = useLoaded(
  () => (isOpen.value && listing.source ? { source: listing.source, count } : undefined),
  ({ source }) => call('list.refusals', { source, length: listing.length }),
);
</script>

<template>
  <WarningBar>
    <p>
      {{ formatCount(count) }}
      {{ count === 1 ? 'hand or file was' : 'hands or files were' }} refused.
    </p>
    <AppButton :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ isOpen ? 'Hide' : 'Show why' }}
    </AppButton>
  </WarningBar>
  <ul v-if="refusals" aria-label="Refused hands" tabindex="0">
    <li v-for="{ number, error } in refusals" :key="number">{{ formatDiagnostic(error) }}</li>
    <li v-if="count > refusals.length" class="muted">
      And {{ formatCount(count - refusals.length) }} more, which
      <code>holdem-lab replay</code> lists.
    </li>
  </ul>
</template>

<style scoped>
ul {
  flex: none;
  max-height: 35%;
  padding: var(--space-2) var(--space-4);
  overflow-y: auto;
  border-bottom: 1px solid var(--border);
  font: var(--text-sm) / 1.6 var(--font-mono);
  overflow-wrap: anywhere;
}
</style>
