<script setup lang="ts">
import PanelFindings from '../../panel/PanelFindings.vue';
import { computed } from 'vue';
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import PointFindings from '../sweep/PointFindings.vue';
import SearchProgress from './SearchProgress.vue';

const { snapshot } = defineProps<{ snapshot: RunSnapshot<'search'>; isBrief?: boolean }>();

const note = computed(() => {
  const tables = snapshot.results.search.confirmation?.tables.length ?? 1;
  return tables > 1 ? `From here on, at the first of ${tables} tables` : undefined;
});
</script>

<template>
  <SearchProgress :run="snapshot" :search="snapshot.results.search" />
  <PanelFindings
    :snapshot
    :title="`The gauntlet of ${snapshot.results.gauntlet?.bot}`"
    :standing="snapshot.results.gauntlet"
    :first-table="snapshot.results.search.confirmation?.tables.length"
    :is-brief
  >
    <PointFindings
      :run="snapshot"
      :sweep="snapshot.results"
      :point-key="snapshot.results.leadingPoint"
      :is-brief
      :note
      is-found
    />
  </PanelFindings>
</template>
