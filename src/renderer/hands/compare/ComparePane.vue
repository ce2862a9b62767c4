<!-- Where a bot would have played otherwise than the listed players. A row narrows the list to its hands. -->
<script setup lang="ts">
import { Bot, ChevronDown, X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { formatCount, formatCounted, formatShare } from '../../../../engine/reports/numbers.ts';
import { PROBABILITY_TOLERANCE } from '../../../../engine/strategy/policy.ts';
import type { ComparisonSplit } from '../../../../engine/study/comparison-tally.ts';
import AppButton from '../../components/AppButton.vue';
import ErrorState from '../../components/ErrorState.vue';
import IconButton from '../../components/IconButton.vue';
import ProgressBar from '../../components/ProgressBar.vue';
import SegmentedControl from '../../components/SegmentedControl.vue';
import WarningBar from '../../components/WarningBar.vue';
import { useListing } from '../list/listing-store.ts';

defineEmits<{ pickBot: [] }>();

const SPLITS: Readonly<Record<ComparisonSplit, string>> = {
  street: 'Street',
  position: 'Position',
  played: 'Action',
  rule: 'Rule',
};

const listing = useListing();
const { compared } = listing;
const split = ref<ComparisonSplit>('street');
const found = computed(() => compared.progress);
const whom = computed(() =>
  found.value?.players === 1
    ? found.value.player
    : formatCounted(found.value?.players ?? 0, 'player'),
);

const percent = (share: number | null): string => `${(100 * (share ?? 0)).toFixed(1)}%`;
const isChosen = (name: string): boolean =>
  compared.row?.split === split.value && compared.row.name === name;

function choose(name: string): void {
  compared.row = isChosen(name) ? undefined : { split: split.value, name };
}
</script>

<template>
  <section class="pane" aria-label="Comparison">
    <header>
      <AppButton :icon="Bot" title="Choose another bot" @click="$emit('pickBot')">
        <span class="truncate">{{ compared.name ?? '…' }}</span><ChevronDown />
      </AppButton>
      <div class="spare">
        <ProgressBar
          v-if="!found?.isDone && !compared.error"
          label="Hands compared"
          :value="found?.done ?? 0"
          :max="listing.length"
        />
      </div>
      <IconButton :icon="X" label="Stop comparing" @click="compared.source = undefined" />
    </header>
    <ErrorState v-if="compared.error" title="This bot cannot be compared" :error="compared.error" />
    <template v-else-if="found?.decisions">
      <p>
        Agrees with {{ whom }} in
        <strong>{{ formatShare(found.agreement, found.agreementCi95) }}</strong> of
        {{ formatCounted(found.decisions, 'decision') }}, and would with itself in
        {{ percent(found.selfAgreement) }}.
        <span class="muted">
          Sizes are not compared<template v-if="found.unseenDecisions > 0"
            >, nor {{ formatCounted(found.unseenDecisions, 'decision') }} with unknown
            cards</template
          >.
        </span>
      </p>
      <WarningBar v-if="found.biasedDecisions > 0" rounded>
        <p>
          {{ formatCount(found.biasedDecisions) }} of them are from hands seen only at a showdown or
          by choice: a biased sample, with hardly a fold.
        </p>
      </WarningBar>
      <SegmentedControl v-model="split" class="splits" label="By" :options="SPLITS" />
      <table class="data-table" aria-label="Agreement">
        <thead>
          <tr>
            <th>{{ SPLITS[split] }}</th>
            <th class="number">Decisions</th>
            <th class="number">Agrees</th>
            <th class="number" title="How many decisions the bot is expected to play otherwise">
              Differs
            </th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="row in found.rows[split]"
            :key="row.name"
            :class="{ chosen: isChosen(row.name) }"
          >
            <td>
              <button
                v-if="row.differences > PROBABILITY_TOLERANCE * row.decisions"
                class="link"
                :aria-pressed="isChosen(row.name)"
                @click="choose(row.name)"
              >
                {{ row.name }}
              </button>
              <template v-else>{{ row.name }}</template>
            </td>
            <td class="number">{{ formatCount(row.decisions) }}</td>
            <td class="number" :title="formatShare(row.agreement, row.agreementCi95)">
              {{ percent(row.agreement) }}
            </td>
            <td class="number">{{ formatCount(Math.round(row.differences)) }}</td>
          </tr>
        </tbody>
      </table>
    </template>
    <p v-else-if="found?.isDone" class="muted">
      There is nothing to compare: no hand shows the cards behind a decision of such a player.
    </p>
  </section>
</template>

<style scoped>
.pane {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-3);
  height: 100%;
  padding: var(--space-3);
  overflow-y: auto;
}
header {
  display: flex;
  align-items: center;
  gap: var(--space-2);

  > .button {
    flex: 0 1 auto;
    min-width: 0;
  }
}
.spare {
  display: grid;
  flex: 1;
}
p {
  overflow-wrap: anywhere;
}
.splits {
  justify-self: start;
}
.data-table :is(th, td) {
  position: static;
  padding: 0 var(--space-1);
}
.data-table td:first-child {
  white-space: normal;
  overflow-wrap: anywhere;
}
.data-table tbody tr.chosen {
  background: var(--surface-selected);
}
</style>
