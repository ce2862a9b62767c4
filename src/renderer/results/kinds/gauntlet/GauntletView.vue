<script setup lang="ts">
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import PanelFindings from '../../panel/PanelFindings.vue';

defineProps<{ snapshot: RunSnapshot<'gauntlet'>; isBrief?: boolean }>();
</script>

<template>
  <PanelFindings :snapshot title="Tables" :standing="snapshot.results" :is-brief />
</template>
