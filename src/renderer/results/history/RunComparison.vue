<script setup lang="ts">
import { History } from '@lucide/vue';
import { computed } from 'vue';
import type { RunSummary } from '../../../ipc/features/runs.ts';
import AppButton from '../../components/AppButton.vue';
import ScreenLayout from '../../components/ScreenLayout.vue';
import { runCommand } from '../../shell/commands.ts';
import ComparedRun from './ComparedRun.vue';
import { dealSharingOf } from './shared-deals.ts';
import { useSnapshot } from '../use-snapshot.ts';

const { run, beside } = defineProps<{ run: RunSummary; beside: RunSummary }>();
const [{ value: left, error: leftError }, { value: right, error: rightError }] = [
  useSnapshot(() => run),
  useSnapshot(() => beside),
];
const sharing = computed(() => left.value && right.value && dealSharingOf(left.value, right.value));
</script>

<template>
  <ScreenLayout title="Two runs side by side">
    <template #actions>
      <AppButton :icon="History" @click="runCommand('run.history')">Run history</AppButton>
    </template>
    <p v-if="sharing" class="sharing" role="note">
      <strong>{{ sharing.heading }}.</strong> {{ sharing.text }}
    </p>
    <div class="pair">
      <ComparedRun :run :snapshot="left" :error="leftError" />
      <ComparedRun :run="beside" :snapshot="right" :error="rightError" />
    </div>
  </ScreenLayout>
</template>

<style scoped>
.sharing {
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-lg);
  background: var(--surface-selected);
}
.pair {
  display: grid;
  grid-template: repeat(5, auto) / repeat(2, minmax(0, 1fr));
  gap: var(--space-4);
}
</style>
