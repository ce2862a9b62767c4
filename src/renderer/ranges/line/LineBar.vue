<!-- The table, then each step of the line. A click goes to where that step was taken. -->
<script setup lang="ts">
import { ChevronDown, Users } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { wordingOf } from '../../../../engine/grid/protocol/action-wording.ts';
import { parseRequest } from '../../../../engine/grid/protocol/request.ts';
import { stepsOf } from '../../../../engine/grid/steps.ts';
import { actionOf } from '../../../../engine/table/hand-record.ts';
import { positionNameIn } from '../../../../engine/table/hand-setup.ts';
import { isHandOver, type TableView } from '../../../../engine/table/table-view.ts';
import AppButton from '../../components/AppButton.vue';
import CardRow from '../../components/CardRow.vue';
import { useViewedBots } from '../bots/bots-store.ts';
import OpponentsMenu from '../bots/OpponentsMenu.vue';
import { labelOf } from '../sheet/action-looks.ts';
import { formatNumber } from '../sheet/figures.ts';
import TableDialog from './TableDialog.vue';
import { useViewer } from '../viewer-store.ts';
import { requestOf } from './walk.ts';

const [viewer, bots] = [useViewer(), useViewedBots()];
const isSettingUp = ref(false);
const list = useTemplateRef('list');

const actorOf = ({ actor, setup }: TableView): string => positionNameIn(setup, actor);
const inBigBlinds = (chips: number): string => formatNumber(chips / viewer.hand.setup.bigBlind, 2);

const steps = computed(() => {
  const { hand } = parseRequest(requestOf({ ...viewer.walk, cursor: Infinity }));
  const taken = stepsOf(hand).map((step) => {
    if ('cards' in step) return { cards: step.cards };
    const { actionName } = wordingOf(step.before, actionOf(step.played));
    return { who: actorOf(step.before), text: labelOf(actionName) };
  });
  if (hand.phase === 'betting') return [...taken, { who: actorOf(hand), text: 'to act' }];
  return [...taken, { text: isHandOver(hand) ? 'End' : 'Deal' }];
});

const tableText = computed(() => {
  const { stacks, tournament } = viewer.hand.setup;
  const depths = new Set([Math.min(...stacks), Math.max(...stacks)].map(inBigBlinds));
  const prizes = tournament ? `, prizes ${tournament.payouts.join('/')}` : '';
  return `${stacks.length} seats, ${[...depths].join('–')} BB${prizes}`;
});

watch(
  () => [viewer.walk, list.value],
  () => list.value?.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <div class="line">
    <AppButton :icon="Users" title="Set up the table" @click="isSettingUp = true">
      {{ tableText }}<ChevronDown />
    </AppButton>
    <OpponentsMenu v-if="bots.bot?.learns || bots.other?.learns" />
    <ol ref="list" aria-label="Line">
      <li v-for="(step, index) in steps" :key="index">
        <button
          :class="{ ahead: index > viewer.walk.cursor }"
          :aria-current="index === viewer.walk.cursor ? 'step' : undefined"
          @click="viewer.goTo(index)"
        >
          <CardRow v-if="'cards' in step && step.cards" :cards="step.cards" inline />
          <template v-else>
            <b v-if="'who' in step">{{ step.who }}</b> {{ step.text }}
          </template>
        </button>
      </li>
    </ol>
    <p class="pot">
      <span class="muted">Pot</span> {{ inBigBlinds(viewer.hand.pot) }}
      <template v-if="viewer.hand.phase === 'betting'">
        <span class="muted">· Stack</span> {{ inBigBlinds(viewer.hand.stacks[viewer.hand.actor]) }}
      </template>
    </p>
    <TableDialog v-if="isSettingUp" @close="isSettingUp = false" />
  </div>
</template>

<style scoped>
.line {
  display: flex;
  align-items: start;
  gap: var(--space-2);
}
ol {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: var(--space-1) 2px;
  max-height: 92px;
  overflow: auto;
}
li button {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  height: var(--control-height);
  padding: 0 7px;
  border-radius: var(--radius);
  font-size: var(--text-sm);
  white-space: nowrap;
}
li button:hover {
  background: var(--surface-hover);
}
li button[aria-current] {
  background: var(--surface-selected);
  box-shadow: inset 0 0 0 1px var(--accent);
}
b {
  color: var(--text-muted);
  font-size: var(--text-xs);
  font-weight: 600;
}
.ahead {
  color: var(--text-muted);
  font-style: italic;
}
.pot {
  font-variant-numeric: tabular-nums;
  line-height: var(--control-height);
  white-space: nowrap;
}
</style>
