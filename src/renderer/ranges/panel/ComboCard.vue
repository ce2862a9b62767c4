<!-- One combo with its rules. Opened, it adds each action's EV and all that the rules read. -->
<script setup lang="ts">
import { ChevronDown, ChevronRight, ListChecks } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { formatCards } from '../../../../engine/cards/card.ts';
import { HOLDINGS } from '../../../../engine/ranges/combos.ts';
import type { Policy } from '../../../../engine/strategy/policy.ts';
import AppButton from '../../components/AppButton.vue';
import BandBar from '../../components/BandBar.vue';
import CardRow from '../../components/CardRow.vue';
import { saveAsTest } from '../../editor/save-as-test.ts';
import { useViewedBots } from '../bots/bots-store.ts';
import { describeHand } from '../sheet/groups.ts';
import ComboLoss from '../solver/ComboLoss.vue';
import ChoiceReasons from './ChoiceReasons.vue';
import { formatEv, formatNumber, formatPercent } from '../sheet/figures.ts';
import { describeMix } from '../sheet/pictures.ts';
import { bandsOf, type Row, type Sheet } from '../sheet/sheet.ts';
import { useViewer } from '../viewer-store.ts';

const { row } = defineProps<{ sheet: Sheet; row: Row }>();
const viewer = useViewer();
const card = useTemplateRef('card');

const isOpen = computed(() => viewer.selectedCombo === row.combo);
const figures = computed(() =>
  (row.policy ?? []).flatMap((choice) => Object.entries(choice.figures ?? {})),
);

function save(policy: Policy): Promise<void> {
  const { target, bot } = useViewedBots();
  const [{ request }, holding] = [viewer.query, formatCards(HOLDINGS[row.combo])];
  return saveAsTest({ request, holding, policy, source: target.bot, name: bot?.spec.name });
}

watch([isOpen, card], () => isOpen.value && card.value?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
});
</script>

<template>
  <div ref="card" class="combo" :class="{ open: isOpen }">
    <button
      class="summary"
      :aria-expanded="isOpen"
      @click="viewer.selectedCombo = isOpen ? undefined : row.combo"
    >
      <CardRow :cards="HOLDINGS[row.combo]" inline />
      <span class="kind muted">
        {{ describeHand(row) }}
        {{ row.reach < 1 ? `${row.madeHand ? '· ' : ''}reach ${formatPercent(row.reach, 0)}` : '' }}
      </span>
      <span><span class="muted">EV</span> {{ formatEv(sheet.evOf(row.combo)) }}</span>
      <component :is="isOpen ? ChevronDown : ChevronRight" class="muted" />
    </button>
    <BandBar class="mix" :bands="bandsOf(sheet, row.mix)" />
    <ChoiceReasons v-if="row.policy && viewer.isBotShown" :policy="row.policy" :in-full="isOpen" />
    <p v-else>{{ describeMix(sheet, row.mix) }}</p>
    <ComboLoss :row />
    <div v-if="row.flip" class="was">
      <p class="muted truncate">◥ {{ viewer.isAgainstBefore ? 'Before' : viewer.otherName }}</p>
      <ChoiceReasons :policy="row.flip.was" :in-full="isOpen" />
    </div>
    <template v-if="isOpen">
      <table class="data-table">
        <thead>
          <tr>
            <th>Action</th>
            <th class="number">Played</th>
            <th class="number">EV, BB</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ label, color }, index) in sheet.actions" :key="label">
            <td><span class="swatch" :style="{ background: color }" /> {{ label }}</td>
            <td class="number">{{ formatPercent(row.mix[index]) }}</td>
            <td class="number">{{ formatEv(sheet.evOf(row.combo, index)) }}</td>
          </tr>
        </tbody>
      </table>
      <dl v-if="figures.length > 0">
        <div v-for="[name, value] in new Map(figures)" :key="name">
          <dt class="muted truncate">{{ name }}</dt>
          <dd>{{ formatNumber(value, 3) }}</dd>
        </div>
      </dl>
      <AppButton
        v-if="row.policy && viewer.isBotShown"
        :icon="ListChecks"
        @click="save(row.policy)"
      >
        Save as a test…
      </AppButton>
    </template>
  </div>
</template>

<style scoped>
.combo {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: var(--space-2);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface-raised);
  font-size: var(--text-sm);
  font-variant-numeric: tabular-nums;
}
.open {
  border-color: var(--accent);
}
.summary {
  display: flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
  outline-offset: 2px;
}
.kind {
  flex: 1;
  line-height: 1.15;
  white-space: normal;
}
.combo .mix {
  height: 5px;
}
.was {
  padding-top: var(--space-1);
  border-top: 1px dashed var(--border-strong);
}
.combo :is(th, td) {
  position: static;
  height: 24px;
  padding: 0;
}
dl {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0 var(--space-4);
}
dl div {
  display: flex;
  justify-content: space-between;
}
</style>
