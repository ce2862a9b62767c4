<!-- Why a bot acted as it did: the rule, the tests behind it, its figures and its other options. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Parting } from '../../../engine/experiments/trials/parting-finder.ts';
import { type Choice, holds, type Policy } from '../../../engine/strategy/policy.ts';
import type { Action } from '../../../engine/table/action.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import { formatShort } from '../../../engine/reports/numbers.ts';
import { formatChips } from './frames.ts';

const { decision, record, actionIndex } = defineProps<{
  decision: { readonly policy: Policy; readonly choice: Choice };
  record: HandRecord;
  actionIndex: number;
  parting?: Parting;
  /** The name of a bot that was only asked, and did not sit there. */
  asked?: string;
}>();

const RELATIONS = { '>': '>', '>=': '≥', '<': '<', '<=': '≤' } as const;

const player = computed(() => record.players?.[record.actions[actionIndex].position]);
const figures = computed(() => Object.entries(decision.choice.figures ?? {}));

function nameOf(action: Action): string {
  if (action.kind === 'raise') return `bet or raise to ${formatChips(action.to, record)}`;
  return action.kind === 'call' ? 'check or call' : 'fold';
}
</script>

<template>
  <header>
    <h2>{{ asked ? `${asked} would ${nameOf(decision.choice.action)}` : player }}</h2>
    <p>
      <span class="muted">Rule</span> <code>{{ decision.choice.rule }}</code>
      <span v-if="decision.choice.clamped" class="muted">, made legal</span>
    </p>
    <p v-if="parting">
      <span class="muted">{{
        parting.isOpponents ? 'Its rule against the unchanged bot' : "The unchanged bot's rule"
      }}</span>{{ ' ' }}
      <code>{{ parting.referenceRule }}</code>
      <span v-if="parting.referenceRule === decision.choice.rule" class="muted"
        >, with other chances or sizes</span
      >
    </p>
  </header>
  <table v-if="decision.choice.compared?.length" aria-label="Tests">
    <thead>
      <tr>
        <th>Test</th>
        <th>Value</th>
        <th>Needs</th>
        <th>Met</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(test, index) in decision.choice.compared" :key="index">
        <td>{{ test.quantity }}</td>
        <td>{{ formatShort(test.value) }}</td>
        <td>{{ RELATIONS[test.relation] }} {{ formatShort(test.threshold) }}</td>
        <td>{{ holds(test) ? 'yes' : 'no' }}</td>
      </tr>
    </tbody>
  </table>
  <table v-if="decision.policy.length > 1" aria-label="Mixed strategy">
    <thead>
      <tr>
        <th>It mixes</th>
        <th>Rule</th>
        <th>Chance</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ action, rule, probability }, index) in decision.policy" :key="index">
        <td>{{ nameOf(action) }}</td>
        <td>{{ rule }}</td>
        <td>{{ formatShort(100 * probability) }}%</td>
      </tr>
    </tbody>
  </table>
  <dl v-if="figures.length > 0" aria-label="Figures">
    <div v-for="[name, value] in figures" :key="name">
      <dt class="muted truncate" :title="name">{{ name }}</dt>
      <dd>{{ formatShort(value) }}</dd>
    </div>
  </dl>
</template>

<style scoped src="./reasons-table.css"></style>
<style scoped>
header {
  min-width: 0;
}
h2 {
  font-size: var(--text-md);
  overflow-wrap: anywhere;
}
dl {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0 var(--space-5);
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
}
dl div {
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);
}
</style>
