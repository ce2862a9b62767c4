<!-- A standing, and under it the table that was chosen. The slot shows while none is. -->
<script setup lang="ts">
import { computed } from 'vue';
import { CHALLENGER_KEY, type Standing } from '../../../../engine/experiments/panel/standing.ts';
import { describeOpponents } from '../../../../engine/reports/conditions.ts';
import type { RunSnapshot } from '../../../ipc/features/runs.ts';
import StandingCard from './StandingCard.vue';
import TableFindings from './TableFindings.vue';

const {
  standing,
  firstTable = 0,
  point = CHALLENGER_KEY,
} = defineProps<{
  snapshot: RunSnapshot;
  title: string;
  standing?: Standing;
  /** The number of its first table among the run's. */
  firstTable?: number;
  /** The key of the bot that is judged, if it has a baseline. */
  point?: string;
  isBrief?: boolean;
}>();
const chosen = defineModel<number | undefined>('table');
const shown = computed(() => standing?.tables[chosen.value ?? -1]);
</script>

<template>
  <StandingCard
    v-if="standing"
    :title
    :standing
    :units="snapshot.units"
    :is-brief
    @open="chosen = $event"
  >
    <template #actions><slot name="actions" /></template>
  </StandingCard>
  <TableFindings
    v-if="shown && !isBrief"
    :snapshot
    :table="firstTable + (chosen ?? 0)"
    :title="`At ${shown.name}`"
    :note="`Against ${describeOpponents(shown.opponents)}: ${shown.conditions}`"
    :point="shown.delta === undefined ? undefined : point"
    @close="chosen = undefined"
  />
  <slot v-else />
</template>
