<!-- One hand: the table at a step, the list of steps, and the reasons for the step's decision. -->
<script setup lang="ts">
import { ChevronFirst, ChevronLast, Grid3x3, StepBack, StepForward } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { clamp } from '../../../engine/math/portable.ts';
import { hasUnknownStacks } from '../../../engine/table/assumed-stacks.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import type { BotSource } from '../../ipc/features/ranges.ts';
import AppButton from '../components/AppButton.vue';
import IconButton from '../components/IconButton.vue';
import SplitPane from '../components/SplitPane.vue';
import { useViewedBots } from '../ranges/bots/bots-store.ts';
import { useNavigation } from '../shell/navigation.ts';
import AssumedDepth from './AssumedDepth.vue';
import DecisionReasons from './DecisionReasons.vue';
import OpponentBeliefs from './OpponentBeliefs.vue';
import ReplayTable from './ReplayTable.vue';
import SaveAsTest from './SaveAsTest.vue';
import StepList from './StepList.vue';
import { framesOf } from './frames.ts';
import { useListing } from './list/listing-store.ts';
import { spotAt } from './spot.ts';
import type { OpenHand } from './use-hand-source.ts';

const { hand, record, run, table, subject, playedAs } = defineProps<{
  hand: OpenHand;
  record: HandRecord;
  run?: string;
  table?: number;
  subject?: string;
  /** Which of the run's hands it is, and the point that played it, if any. */
  playedAs: HandAddress & { readonly subject?: string };
}>();

const [navigation, listing] = [useNavigation(), useListing()];
const frames = computed(() => framesOf(record));
const last = computed(() => frames.value.length - 1);
const step = ref(0);
const frame = computed(() => frames.value[Math.min(step.value, last.value)]);
const decision = computed(() => hand.decisions?.[frame.value.actionIndex ?? -1]);
/** What the bot that the list is compared with is likeliest to do here. */
const asked = computed(() => {
  const found = hand.compared?.decisions.find((one) => one.actionIndex === frame.value.actionIndex);
  const likeliest = found?.policy.toSorted((one, other) => other.probability - one.probability);
  return likeliest && { policy: likeliest, choice: likeliest[0] };
});
const hero = computed(() =>
  record.holes.map((_, position) =>
    hand.hero === undefined
      ? subject !== undefined && hand.subjects?.[position] === subject
      : hand.hero === position,
  ),
);
/** Whose ranges the decision on show can lead to: one of the run's bots, unless it is external. */
const decider = computed(() => {
  const position = record.actions.at(frame.value.actionIndex ?? Infinity)?.position;
  return position === undefined ? undefined : botAt(position);
});

/** A hand that was only stored has no keys, but its names serve too. */
function botAt(position: number): BotSource | undefined {
  const key = hand.subjects?.[position] ?? record.players?.[position];
  const isOurs =
    run !== undefined && key !== undefined && !hand.externalPositions?.includes(position);
  return isOurs ? { run, table, subject: key } : hand.bots?.[position];
}

// A changed hand opens at the decision that changed, whichever bot it is shown for.
let partedAt = NaN;
watch(
  () => record,
  (_, before) => {
    const isSameDeal = run !== undefined && String(before?.holes) === String(record.holes);
    if (hand.parting !== undefined) partedAt = hand.parting.actionIndex;
    else if (!isSameDeal) partedAt = NaN;
    const wanted = hand.opensAt ?? partedAt;
    const found = frames.value.findIndex(({ actionIndex }) => actionIndex === wanted);
    goTo(wanted === Infinity ? wanted : found);
  },
  { immediate: true },
);

function goTo(next: number): void {
  step.value = clamp(next, 0, last.value);
}

function showRanges(actionIndex: number): void {
  const followed = hand.subjects?.findIndex((key) => key === subject) ?? -1;
  const remembers = run !== undefined && !hand.compared && decision.value?.remembers;
  navigation.go('ranges', {
    bot: hand.compared?.bot ?? decider.value ?? botAt(followed) ?? useViewedBots().target.bot,
    ...spotAt(record, actionIndex, listing.depth),
    memory: remembers ? { run, table, ...playedAs, seats: record.holes.length } : undefined,
  });
}
</script>

<template>
  <SplitPane name="replay" side="right" :size="360" :min="300">
    <template #side>
      <div class="steps">
        <StepList v-model="step" :frames :record :hand />
        <section
          v-if="frame.actionIndex !== undefined && hand.turn === undefined"
          class="reasons"
          aria-label="Decision"
          tabindex="0"
        >
          <DecisionReasons
            v-if="asked"
            :decision="asked"
            :record
            :action-index="frame.actionIndex"
            :asked="hand.compared?.name"
          />
          <DecisionReasons
            v-if="decision"
            :decision
            :record
            :action-index="frame.actionIndex"
            :parting="hand.parting?.actionIndex === frame.actionIndex ? hand.parting : undefined"
          />
          <AssumedDepth v-if="hasUnknownStacks(record)" />
          <AppButton :icon="Grid3x3" @click="showRanges(frame.actionIndex)">
            {{ decider || hand.compared ? 'See every holding here' : 'See what a bot does here' }}
          </AppButton>
          <SaveAsTest
            v-if="
              decision &&
              !hand.externalPositions?.includes(record.actions[frame.actionIndex].position)
            "
            :record
            :action-index="frame.actionIndex"
            :policy="decision.policy"
          />
          <OpponentBeliefs
            v-if="decision?.beliefs?.length"
            :beliefs="decision.beliefs"
            :record
            :action-index="frame.actionIndex"
          />
        </section>
      </div>
    </template>
    <div class="stage">
      <p v-if="hand.note" class="note" role="status">{{ hand.note }}</p>
      <ReplayTable :record :frame :hero />
      <div v-if="hand.turn === undefined" class="transport">
        <IconButton :icon="ChevronFirst" label="First step" @click="goTo(0)" />
        <IconButton :icon="StepBack" label="Step back" @click="goTo(step - 1)" />
        <input v-model.number="step" type="range" min="0" :max="last" aria-label="Step" />
        <IconButton :icon="StepForward" label="Step forward" @click="goTo(step + 1)" />
        <IconButton :icon="ChevronLast" label="Last step" @click="goTo(last)" />
      </div>
      <slot />
    </div>
  </SplitPane>
</template>

<style scoped>
.stage,
.steps {
  display: flex;
  flex-direction: column;
  height: 100%;
  min-height: 0;
}
.note {
  padding: var(--space-2) var(--space-4);
  background: var(--warning-soft);
  overflow-wrap: anywhere;
}
.transport {
  display: flex;
  justify-content: center;
  align-items: center;
  gap: var(--space-1);
  padding: var(--space-3);

  input {
    width: min(360px, 50%);
    accent-color: var(--accent);
  }
}
.reasons {
  display: grid;
  flex: none;
  align-content: start;
  gap: var(--space-3);
  height: 52%;
  padding: var(--space-3);
  overflow-y: auto;
  border-top: 1px solid var(--border);
}
</style>
