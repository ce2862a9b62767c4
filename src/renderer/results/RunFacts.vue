<script setup lang="ts">
import { computed } from 'vue';
import { formatCount } from '../../../engine/reports/numbers.ts';
import type { RunSnapshot } from '../../ipc/features/runs.ts';
import FactList from '../components/FactList.vue';
import { describeStart } from './run-status.ts';

const { snapshot } = defineProps<{ snapshot: RunSnapshot }>();

const facts = computed(() => {
  const { game, results } = snapshot;
  const { stacks, smallBlind, bigBlind, luckCorrection, tournament } = game;
  return {
    Seats: stacks.length,
    ...(tournament && { Payouts: tournament.payouts.join(', ') }),
    [tournament ? 'First blinds' : 'Blinds']: `${smallBlind}/${bigBlind}`,
    Stacks: [...new Set(stacks)].map(formatCount).join(', '),
    Deals: formatCount(results.deals),
    'Luck correction': luckCorrection ? (tournament ? 'All-ins, by ICM' : 'On') : 'Off',
    Seed: results.seed,
    Signature: results.signature,
    Started: describeStart(snapshot),
  };
});
</script>

<template>
  <FactList :facts />
</template>
