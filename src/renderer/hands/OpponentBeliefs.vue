<!-- What a bot that learns took one opponent to be like, beside what it assumes of a stranger. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { formatCount } from '../../../engine/reports/numbers.ts';
import type { Belief } from '../../../engine/strategy/beliefs.ts';
import { isAggressive } from '../../../engine/table/action.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import { positionNameIn } from '../../../engine/table/hand-setup.ts';

const { beliefs, record, actionIndex } = defineProps<{
  beliefs: readonly Belief[];
  record: HandRecord;
  actionIndex: number;
}>();

const chosen = ref<number>();
/** Until one is chosen, the opponent who last bet or raised. */
const belief = computed(() => {
  const of = (position?: number): Belief | undefined =>
    beliefs.find((one) => one.position === position);
  const bettors = record.actions.slice(0, actionIndex).filter(isAggressive);
  return (
    of(chosen.value) ?? bettors.map(({ position }) => of(position)).findLast(Boolean) ?? beliefs[0]
  );
});

function nameOf({ position }: Belief): string {
  const seat = positionNameIn(record.setup, position);
  return record.players ? `${record.players[position]} (${seat})` : seat;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;
</script>

<template>
  <section aria-label="Beliefs">
    <p>
      <span class="muted">Its read of</span>
      <select
        v-if="beliefs.length > 1"
        class="input"
        aria-label="Opponent"
        :value="belief.position"
        @change="chosen = Number(($event.target as HTMLSelectElement).value)"
      >
        <option v-for="one in beliefs" :key="one.position" :value="one.position">
          {{ nameOf(one) }}
        </option>
      </select>
      <b v-else class="truncate">{{ nameOf(belief) }}</b>
    </p>
    <table>
      <thead>
        <tr>
          <th>After {{ formatCount(belief.hands) }} {{ belief.hands === 1 ? 'hand' : 'hands' }}</th>
          <th>Believed</th>
          <th title="What it assumes of a stranger">Usual</th>
          <th title="The cases behind the belief. Those that are partly forgotten count for less">
            Cases
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, value, usual, chances } in belief.rates" :key="name">
          <td>{{ name }}</td>
          <td>{{ percent(value) }}</td>
          <td class="muted">{{ percent(usual) }}</td>
          <td class="muted">{{ formatCount(Math.round(chances)) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped src="./reasons-table.css"></style>
<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
}
p {
  display: flex;
  align-items: center;
  gap: var(--space-2);

  span {
    flex: none;
  }
}
select {
  min-width: 0;
}
</style>
