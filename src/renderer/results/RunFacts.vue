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
  const { ante, bigBlindAnte, straddle, rakePercent, rakeCap } = game;
  const cashLuck = game.luckMethod ? 'Thorough' : 'On';
  const table = {
    Seats: stacks.length,
    ...(tournament && { Payouts: tournament.payouts.join(', ') }),
    [tournament ? 'First blinds' : 'Blinds']: `${smallBlind}/${bigBlind}`,
    Stacks: [...new Set(stacks)].map(formatCount).join(', '),
    Ante: ante,
    ...(bigBlindAnte > 0 && { 'Big-blind ante': bigBlindAnte }),
    ...(straddle > 0 && { Straddle: straddle }),
    ...(!tournament && {
      Rake: `${rakePercent}%${rakePercent > 0 && rakeCap > 0 ? ` up to ${rakeCap}` : ''}`,
    }),
  };
  return {
    ...(snapshot.isAtOneTable && table),
    [results.sessionHands ? 'Sessions' : 'Deals']: formatCount(results.deals),
    ...(game.sessionHands && { 'Session hands': formatCount(game.sessionHands) }),
    'Luck correction': luckCorrection ? (tournament ? 'All-ins, by ICM' : cashLuck) : 'Off',
    Seed: results.seed,
    Signature: results.signature,
    Started: describeStart(snapshot),
  };
});
</script>

<template>
  <FactList :facts />
</template>
