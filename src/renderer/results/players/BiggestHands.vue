<script setup lang="ts">
import { List } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { HandReference } from '../../../../engine/experiments/results/results.ts';
import { formatSigned, nameOfHand } from '../../../../engine/reports/numbers.ts';
import { positionNameAmong } from '../../../../engine/table/hand-setup.ts';
import type { RunSnapshot, SubjectResult } from '../../../ipc/features/runs.ts';
import AppButton from '../../components/AppButton.vue';
import AppCard from '../../components/AppCard.vue';
import { replayHands } from '../run-actions.ts';

const { run, subjects } = defineProps<{ run: RunSnapshot; subjects: readonly SubjectResult[] }>();

const LISTS = { biggestWins: 'Wins', biggestLosses: 'Losses' } as const;

const candidates = computed(() =>
  subjects.filter((one) => one.biggestWins.length + one.biggestLosses.length > 0),
);
const chosenKey = ref<string>();
const subject = computed(
  () => candidates.value.find(({ key }) => key === chosenKey.value) ?? candidates.value.at(0),
);

function positionOf(hand: HandReference, { positions }: SubjectResult): string {
  return positionNameAmong(hand.position, hand.players ?? positions.length, hand.deadSmallBlind);
}

/** The whole list goes along, starting at the hand that was chosen. */
function replay(key: string, hands: readonly HandReference[], first: number): void {
  replayHands(run, key, [...hands.slice(first), ...hands.slice(0, first)]);
}
</script>

<template>
  <AppCard v-if="subject" title="Biggest hands" note="Choose one to replay it" flush>
    <template #actions>
      <select
        class="input"
        aria-label="Whose hands"
        :value="subject.key"
        @change="chosenKey = ($event.target as HTMLSelectElement).value"
      >
        <option v-for="{ key, name } in candidates" :key :value="key">{{ name }}</option>
      </select>
      <AppButton :icon="List" @click="replayHands(run, subject.key, [])">All hands</AppButton>
    </template>
    <div class="lists">
      <table v-for="(heading, list) in LISTS" :key="list" class="data-table" :aria-label="heading">
        <thead>
          <tr>
            <th>{{ heading }}</th>
            <th>Position</th>
            <th class="number">Big blinds</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(hand, place) in subject[list]" :key="place">
            <td>
              <button class="link" @click="replay(subject.key, subject[list], place)">
                {{ nameOfHand(hand) }}
              </button>
            </td>
            <td>{{ positionOf(hand, subject) }}</td>
            <td class="number">{{ formatSigned(hand.bigBlinds, 1) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </AppCard>
</template>

<style scoped>
select {
  width: auto;
  max-width: 280px;
}
.lists {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: start;
  gap: var(--space-5);
}
</style>
