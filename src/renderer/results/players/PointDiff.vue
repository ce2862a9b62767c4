<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Split } from '../../../../engine/experiments/tally/causes.ts';
import type { BehaviourDiff } from '../../../../engine/experiments/results/results.ts';
import { diffTable } from '../../../../engine/reports/tables.ts';
import type { RunSnapshot } from '../../../ipc/features/runs.ts';
import AppCard from '../../components/AppCard.vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import { replayHands } from '../run-actions.ts';
import WideTable from '../WideTable.vue';

const { run, diff } = defineProps<{ run: RunSnapshot; subject: string; diff?: BehaviourDiff }>();

const SPLIT_LABELS: Readonly<Record<Split, string>> = {
  rule: 'Rule',
  street: 'Street',
  position: 'Position',
};
const split = ref<Split>('rule');
const table = computed(() => diff && diffTable(diff, split.value, run.units));
const rows = computed(() => diff?.[split.value] ?? []);
</script>

<template>
  <AppCard
    title="Where it wins and loses"
    note="By the first decision at which the two bots part. The rows add up to the delta"
    flush
  >
    <template #actions
      ><SegmentedControl v-model="split" label="Split by" :options="SPLIT_LABELS"
    /></template>
    <WideTable v-if="table" label="Differences" :table>
      <template #cell="{ text, row, heading }">
        <button
          v-if="heading === table.header.at(-1) && rows[row].examples.length > 0"
          class="link"
          :aria-description="rows[row].cause"
          @click="replayHands(run, subject, rows[row].examples)"
        >
          Replay {{ rows[row].examples.length }}
          {{ rows[row].examples.length === 1 ? 'hand' : 'hands' }}
        </button>
        <template v-else>{{ text }}</template>
      </template>
    </WideTable>
  </AppCard>
</template>
