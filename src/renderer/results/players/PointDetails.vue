<script setup lang="ts">
import { Grid3x3, Save, Swords } from '@lucide/vue';
import { computed } from 'vue';
import type {
  BehaviourDiff,
  Confirmation,
} from '../../../../engine/experiments/results/results.ts';
import {
  formatCount,
  formatInterval,
  formatWithMargin,
} from '../../../../engine/reports/numbers.ts';
import type { PointRow, SweepOverview } from '../../../ipc/features/runs.ts';
import AppButton from '../../components/AppButton.vue';
import AppCard from '../../components/AppCard.vue';
import FactList from '../../components/FactList.vue';
import { partingSpot } from '../../hands/spot.ts';
import { useCommand } from '../../shell/commands.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { putThroughGauntlet, saveAsBot, type RunAtTable } from '../run-actions.ts';
import PointDiff from './PointDiff.vue';

const { run, sweep, point, diff } = defineProps<{
  run: RunAtTable;
  sweep: SweepOverview;
  point: PointRow;
  diff?: BehaviourDiff;
  /** An external bot's policy is unknown. */
  hasRanges: boolean;
  /** The point is the bot that a search has found. */
  isFound?: boolean;
  /** Follows the point's name. */
  note?: string;
}>();
const navigation = useNavigation();

const facts = computed(() => {
  const { delta, deltaCi95, deltaJointCi95, rawDelta, key } = point;
  const { points, confirmation } = sweep;
  return {
    [`Delta (${run.units.delta})`]: formatWithMargin(delta, deltaCi95),
    ...(points.length > 1 && {
      'Allowing for all points': formatInterval(deltaJointCi95),
    }),
    'Raw delta': formatWithMargin(rawDelta.delta, rawDelta.deltaCi95),
    Verdict: point.verdictLabel,
    ...(confirmation?.point === key && { 'On fresh deals': describeConfirmation(confirmation) }),
  };
});

function describeConfirmation(confirmation: Confirmation): string {
  const { delta, deltaCi95, hands, plannedHands, confirmed } = confirmation;
  const progress = `after ${formatCount(hands)} of ${formatCount(plannedHands)} ${run.units.trials}`;
  const outcome = confirmed ? 'confirmed' : 'not confirmed';
  return `${formatWithMargin(delta, deltaCi95)}, ${hands < plannedHands ? progress : outcome}`;
}

const save = (): Promise<void> => saveAsBot(run, point, sweep.bot);

async function compareRanges(): Promise<void> {
  const bot = { run: run.path, table: run.table, subject: point.key };
  const compareWith = { run: run.path, table: run.table, subject: sweep.reference };
  let spot;
  try {
    spot = diff && (await partingSpot(run, point.key, diff));
  } finally {
    // The bots can still be compared when the run's hands cannot be played again.
    navigation.go('ranges', { bot, compareWith, ...spot });
  }
}

useCommand('run.saveBot', save);
</script>

<template>
  <AppCard
    :title="isFound ? 'Found bot' : 'Selected point'"
    :note="[point.name, note].filter(Boolean).join('. ')"
  >
    <template #actions>
      <AppButton
        v-if="hasRanges"
        :icon="Grid3x3"
        :disabled="point.isReference"
        @click="compareRanges"
        >Compare ranges</AppButton
      >
      <AppButton
        :icon="Swords"
        :disabled="point.changedHands === 0"
        title="See whether it does better at other tables too"
        data-once
        @click="putThroughGauntlet(run, point.key)"
        >Run the gauntlet</AppButton
      >
      <AppButton :variant="point.delta > 0 ? 'primary' : 'default'" :icon="Save" @click="save">{{
        isFound ? 'Save the found bot…' : 'Save this point as a bot…'
      }}</AppButton>
    </template>
    <FactList :facts />
  </AppCard>
  <PointDiff
    v-if="sweep.mode === 'vs_baseline' && point.changedHands > 0"
    :run
    :subject="point.key"
    :diff
  />
</template>
