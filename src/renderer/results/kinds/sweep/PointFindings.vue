<!-- One point of a sweep: its figures, its diff and the players at its table. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { SweepOverview } from '../../../../ipc/features/runs.ts';
import PlayerFindings from '../../players/PlayerFindings.vue';
import PlayerRates from '../../players/PlayerRates.vue';
import PointDetails from '../../players/PointDetails.vue';
import type { RunAtTable } from '../../run-actions.ts';

const { sweep, pointKey } = defineProps<{
  run: RunAtTable;
  sweep: SweepOverview;
  pointKey: string;
  isBrief?: boolean;
  /** The point is the bot that a search has found. */
  isFound?: boolean;
  note?: string;
}>();

const point = computed(() => sweep.points.find(({ key }) => key === pointKey));
const isExternal = computed(() => sweep.external?.some(({ name }) => name === point.value?.name));
</script>

<template>
  <template v-if="point && sweep.deals > 0">
    <PlayerRates v-if="isBrief" :run :players="sweep.players" />
    <PlayerFindings v-else v-slot="{ diff }" :run :point="pointKey">
      <PointDetails :run :sweep :point :diff :has-ranges="!isExternal" :is-found :note />
    </PlayerFindings>
  </template>
</template>
