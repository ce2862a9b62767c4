<script setup lang="ts">
import { computed } from 'vue';
import ProgressBar from '../components/ProgressBar.vue';
import { useViewer } from './viewer-store.ts';

const viewer = useViewer();
const evs = computed(() => (viewer.isBotShown ? viewer.survey?.evs : undefined));
</script>

<template>
  <div class="status" role="group" aria-label="Progress">
    <template v-if="viewer.step">
      <ProgressBar :label="viewer.step.label" :value="viewer.step.done" :max="viewer.step.total" />
      <span class="muted truncate">
        {{ viewer.step.label }}: {{ viewer.step.done }} of {{ viewer.step.total }}
        {{ viewer.isStopped ? '(stopped)' : '' }}
      </span>
      <button v-if="viewer.isStopped" class="link" @click="viewer.isStopped = false">Resume</button>
      <button v-else class="link" @click="viewer.stop">Stop</button>
    </template>
    <span v-else-if="evs?.isExact" class="muted">EVs are exact</span>
    <template v-else-if="evs">
      <span class="muted">EVs from {{ evs.rounds }} rounds</span>
      <button class="link" @click="viewer.refine">Refine</button>
    </template>
  </div>
</template>

<style scoped>
.status {
  display: flex;
  flex: 1;
  align-items: center;
  gap: var(--space-2);
  min-width: 0;
  font-variant-numeric: tabular-nums;
}
.status progress {
  width: 72px;
}
</style>
