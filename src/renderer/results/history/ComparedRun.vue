<!-- One column of a comparison. Its parts line up with those of the other. -->
<script setup lang="ts">
import type { RunSnapshot, RunSummary } from '../../../ipc/features/runs.ts';
import ErrorState from '../../components/ErrorState.vue';
import { useNavigation } from '../../shell/navigation.ts';
import { describeLength } from '../run-status.ts';
import { KIND_VIEWS } from '../kinds/views.ts';
import RunFacts from '../RunFacts.vue';
import RunStatusBadge from '../RunStatusBadge.vue';
import RunVerdict from '../RunVerdict.vue';

defineProps<{ run: RunSummary; snapshot?: RunSnapshot; error?: unknown }>();
const navigation = useNavigation();
</script>

<template>
  <article :aria-label="run.name">
    <header>
      <h2 class="truncate">
        <button class="link" @click="navigation.go('results', { path: run.path })">
          {{ run.name }}
        </button>
      </h2>
      <RunStatusBadge :status="run.status" />
      <span class="muted truncate">{{ describeLength(run) }}</span>
    </header>
    <ErrorState v-if="error" title="This run cannot be opened" :error />
    <template v-else-if="snapshot">
      <RunVerdict :snapshot />
      <RunFacts :snapshot />
      <component
        :is="KIND_VIEWS[snapshot.kind]"
        v-if="snapshot.results.hands > 0"
        :snapshot
        is-brief
      />
    </template>
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-row: 1 / -1;
  grid-template: subgrid / minmax(0, 1fr);
  align-items: start;
}
header {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}
h2 {
  font-size: var(--text-lg);
}
</style>
