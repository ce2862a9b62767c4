<script setup lang="ts">
import type { RunSnapshot } from '../../../../ipc/features/runs.ts';
import PlayerFindings from '../../players/PlayerFindings.vue';
import PlayerRates from '../../players/PlayerRates.vue';

defineProps<{ snapshot: RunSnapshot<'simulation'>; isBrief?: boolean }>();
</script>

<template>
  <PlayerRates v-if="isBrief" :run="snapshot" :players="snapshot.results.players" />
  <PlayerFindings v-else :run="snapshot" />
</template>
