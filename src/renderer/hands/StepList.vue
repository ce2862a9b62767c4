<script setup lang="ts">
import { Split } from '@lucide/vue';
import { useId, watch } from 'vue';
import { clamp } from '../../../engine/math/portable.ts';
import { differs } from '../../../engine/study/comparison-tally.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import { positionNameIn } from '../../../engine/table/hand-setup.ts';
import CardRow from '../components/CardRow.vue';
import { describePlayed, type Frame } from './frames.ts';
import type { OpenHand } from './use-hand-source.ts';

const { frames } = defineProps<{ frames: readonly Frame[]; record: HandRecord; hand: OpenHand }>();
const step = defineModel<number>({ required: true });

const MOVES: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

const listId = useId();
const idOf = (index: number): string => `${listId}-${index}`;

function onKey(event: KeyboardEvent): void {
  if (!(event.key in MOVES) || event.altKey) return;
  event.preventDefault();
  step.value = clamp(step.value + MOVES[event.key], 0, frames.length - 1);
}

const reveal = (): void =>
  document.getElementById(idOf(step.value))?.scrollIntoView({ block: 'center' });
watch([step, () => frames], () => requestAnimationFrame(reveal), { immediate: true });
</script>

<template>
  <ol
    role="listbox"
    aria-label="Steps"
    tabindex="0"
    :aria-activedescendant="idOf(step)"
    @keydown="onKey"
  >
    <li
      v-for="({ actionIndex, street, board, winnings }, index) in frames"
      :id="idOf(index)"
      :key="index"
      class="row"
      role="option"
      :aria-selected="index === step"
      @click="step = index"
    >
      <template v-if="actionIndex !== undefined">
        <span class="position muted">
          {{ positionNameIn(record.setup, record.actions[actionIndex].position) }}
        </span>
        <span class="played">{{ describePlayed(record.actions[actionIndex], record) }}</span>
        <span class="rule muted truncate">{{ hand.decisions?.[actionIndex]?.choice.rule }}</span>
        <Split
          v-if="hand.parting?.actionIndex === actionIndex"
          role="img"
          aria-label="The bots part here"
        />
        <Split
          v-else-if="
            hand.compared?.decisions.some((one) => one.actionIndex === actionIndex && differs(one))
          "
          role="img"
          :aria-label="`${hand.compared.name} may play otherwise`"
        />
      </template>
      <span v-else-if="winnings" class="eyebrow">Result</span>
      <template v-else>
        <span class="eyebrow">{{ street }}</span>
        <CardRow :cards="street === 'flop' ? board : board.slice(-1)" inline />
      </template>
    </li>
  </ol>
</template>

<style scoped>
ol {
  flex: 1;
  min-height: 0;
  margin: 0;
  padding: var(--space-2);
  overflow-y: auto;
  outline-offset: -2px;
}
li:hover {
  background: var(--surface-hover);
}
li[aria-selected='true'] {
  background: var(--surface-selected);
}
.position {
  flex: none;
  width: 44px;
}
.played {
  flex: none;
}
.rule {
  margin-left: auto;
  font: var(--text-xs) var(--font-mono);
}
.row > .lucide {
  color: var(--accent);
}
</style>
