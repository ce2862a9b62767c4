<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, reactive, ref, watch } from 'vue';
import { parseCards } from '../../../engine/cards/card.ts';
import { parseRange } from '../../../engine/ranges/notation.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import AppButton from '../components/AppButton.vue';
import ErrorState from '../components/ErrorState.vue';
import ScreenLayout from '../components/ScreenLayout.vue';
import SplitPane from '../components/SplitPane.vue';
import type { ScreenTargets } from '../shell/screens.ts';
import CardsField from './CardsField.vue';
import PlayerRange from './PlayerRange.vue';
import RangePainter from './RangePainter.vue';
import { readTyped } from './typed.ts';
import { useEquity } from './use-equity.ts';

const { target } = defineProps<{ target?: ScreenTargets['equity'] }>();

const [FEWEST_PLAYERS, MOST_PLAYERS] = [2, 6];
const MOST_DEAD_CARDS = 43;

const texts = reactive({ ranges: ['TT+, AQs+, AKo', 'random'], board: '', dead: '' });
const painted = ref(0);

watch(
  () => target,
  () => {
    if (target) [texts.ranges[0], texts.board, painted.value] = [target.range, target.board, 0];
  },
  { immediate: true },
);

const ranges = computed(() => texts.ranges.map((text) => readTyped(text, parseRange)));
const board = computed(() => readTyped(texts.board, parseCards));
const dead = computed(() => readTyped(texts.dead, parseCards));
const known = computed(() => [...(board.value.value ?? []), ...(dead.value.value ?? [])]);

/** Why there is nothing to ask yet. */
const obstacle = computed(() => {
  if ([...ranges.value, board.value, dead.value].some(({ fault }) => fault)) {
    return 'Mend the marked text to see the equities.';
  }
  const empty = ranges.value.findIndex(({ value }) => value?.isEmpty());
  if (empty >= 0) return `Paint or type a range for player ${empty + 1}.`;
  const isPartFlop = [1, 2].includes(board.value.value?.length ?? 0);
  return isPartFlop ? 'A board needs at least three cards.' : undefined;
});
const question = computed(() =>
  obstacle.value ? undefined : { ...texts, ranges: [...texts.ranges] },
);
const outcome = useEquity(() => question.value);

const status = computed(() => {
  if (!outcome.value) return obstacle.value ?? 'Working…';
  const { answer } = outcome.value;
  if (!answer) return undefined;
  if (answer.method === 'exact') return 'Exact, over every deal.';
  return `Sampled from ${formatCount(answer.samples)} deals, ± two standard errors.`;
});

/** The text that each painting replaced. */
const replaced = ref<{ player: number; text: string }[]>([]);

function undo(): void {
  const last = replaced.value.pop();
  if (last) [texts.ranges[last.player], painted.value] = [last.text, last.player];
}

function add(): void {
  painted.value = texts.ranges.push('random') - 1;
}

function remove(player: number): void {
  texts.ranges.splice(player, 1);
  replaced.value = [];
  if (painted.value >= player) painted.value = Math.max(0, painted.value - 1);
}
</script>

<template>
  <ScreenLayout title="Equity" subtitle="Each range’s share of the pot at showdown" fill>
    <template #actions>
      <AppButton :icon="Plus" :disabled="ranges.length === MOST_PLAYERS" @click="add">
        Add player
      </AppButton>
    </template>
    <SplitPane name="players" :size="360" :min="280" :max="640">
      <template #side>
        <div class="inputs">
          <div class="cards">
            <CardsField v-model="texts.board" label="Board" :typed="board" :known :most="5" />
            <CardsField
              v-model="texts.dead"
              label="Dead cards"
              :typed="dead"
              :known
              :most="MOST_DEAD_CARDS"
            />
          </div>
          <p class="muted" role="status">{{ status }}</p>
          <ErrorState v-if="outcome?.error" title="This cannot be dealt" :error="outcome.error" />
          <PlayerRange
            v-for="(typed, player) in ranges"
            :key="player"
            v-model="texts.ranges[player]"
            :player
            :typed
            :known
            :answer="outcome?.answer"
            :is-painted="player === painted"
            :is-removable="ranges.length > FEWEST_PLAYERS"
            @choose="painted = player"
            @remove="remove(player)"
          />
        </div>
      </template>
      <RangePainter
        :name="`Player ${painted + 1}`"
        :range="ranges[painted].value"
        :known
        :equities="outcome?.answer?.byHolding?.[painted]"
        :can-undo="replaced.length > 0"
        @begin="replaced.push({ player: painted, text: texts.ranges[painted] })"
        @undo="undo"
        @write="texts.ranges[painted] = $event"
      />
    </SplitPane>
  </ScreenLayout>
</template>

<style scoped>
.inputs {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  height: 100%;
  padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
  overflow: auto;
}
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
}
p {
  font-size: var(--text-sm);
}
</style>
