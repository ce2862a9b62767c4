<!-- A range on the grid. Each change is handed over as text, which stays the one record of it. -->
<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import IconButton from '../components/IconButton.vue';
import { computed, ref } from 'vue';
import type { Card } from '../../../engine/cards/card.ts';
import { liveCombos } from '../../../engine/grid/reading.ts';
import { CLASS_COMBOS, type Combo, HOLDINGS } from '../../../engine/ranges/combos.ts';
import { HandRange } from '../../../engine/ranges/hand-range.ts';
import { formatRange } from '../../../engine/ranges/notation.ts';
import AppButton from '../components/AppButton.vue';
import CardRow from '../components/CardRow.vue';
import HandGrid from '../components/HandGrid.vue';
import SegmentedControl from '../components/SegmentedControl.vue';
import { formatPercent } from '../ranges/sheet/figures.ts';
import { sharePicture, weightCells } from '../ranges/sheet/pictures.ts';

const { range, known, equities } = defineProps<{
  name: string;
  /** Absent while its text has a fault. */
  range?: HandRange;
  known: readonly Card[];
  /** By combo. */
  equities?: Float64Array;
  canUndo: boolean;
}>();
const emit = defineEmits<{
  /** Before each stroke or button, which is then one step to undo. */
  begin: [];
  write: [text: string];
  undo: [];
}>();

const VIEWS = { weights: 'Range', equities: 'Equity by hand' };

const view = ref<keyof typeof VIEWS>('weights');
const brushPercent = ref(100);
const selected = ref(0);
let strokeWeight = 0;

const weights = computed(() => (range ?? new HandRange()).weights);
const live = computed(() => liveCombos(known));
const selectedCombos = computed(() =>
  CLASS_COMBOS[selected.value].filter((combo) => live.value.includes(combo)).reverse(),
);

const cells = computed(() => {
  if (view.value === 'weights' || !equities) return weightCells(weights.value, known);
  const rows = live.value.map((combo) => ({ combo, reach: weights.value[combo], mix: [] }));
  const equityOf: Parameters<typeof sharePicture>[1] = (combo) =>
    Number.isNaN(equities[combo]) ? undefined : { mean: equities[combo], stdErr: 0 };
  const subject = { sheet: { board: known }, rows };
  return sharePicture(subject, equityOf, { caption: '', isCentred: true }).cells;
});

const hint = computed(() => {
  if (!range) return 'Mend the range’s text, or clear it, to paint.';
  if (view.value === 'weights') return 'Drag to paint. A stroke that starts on paint erases.';
  if (!equities) return 'These are weights. Equities need two players, a board and no dead cards.';
  return 'Exact, against the other range. Height is weight.';
});

function paint(combos: readonly Combo[]): void {
  if (!range) return;
  const painted = range.clone();
  for (const combo of combos) painted.weights[combo] = strokeWeight;
  emit('write', formatRange(painted));
}

function startStroke(combos: readonly Combo[]): void {
  emit('begin');
  const brush = brushPercent.value / 100;
  strokeWeight = combos.every((combo) => weights.value[combo] === brush) ? 0 : brush;
  paint(combos);
}

function replace(text: string): void {
  emit('begin');
  emit('write', text);
}
</script>

<template>
  <div class="painter" @keydown.ctrl.z="$emit('undo')" @keydown.meta.z="$emit('undo')">
    <div class="bar">
      <SegmentedControl v-model="view" label="View" :options="VIEWS" />
      <label>
        Weight
        <input v-model.number="brushPercent" type="range" min="5" max="100" step="5" />
        <span class="percent" aria-hidden="true">{{ brushPercent }}%</span>
      </label>
      <AppButton @click="replace('random')">All</AppButton>
      <AppButton @click="replace('')">Clear</AppButton>
      <IconButton :icon="Undo2" label="Undo" :disabled="!canUndo" @click="$emit('undo')" />
    </div>
    <HandGrid
      v-model="selected"
      class="grid"
      :label="`${name}’s hands`"
      :cells
      @press="view === 'weights' && startStroke(CLASS_COMBOS[$event])"
      @drag="view === 'weights' && paint(CLASS_COMBOS[$event])"
    />
    <div class="combos" role="group" aria-label="Combos">
      <button
        v-for="combo in view === 'weights' ? selectedCombos : []"
        :key="combo"
        :aria-pressed="weights[combo] > 0"
        @click="startStroke([combo])"
      >
        <CardRow :cards="HOLDINGS[combo]" inline />
        {{ formatPercent(weights[combo], 0) }}
      </button>
    </div>
    <p class="muted truncate">
      <b>{{ name }}.</b> {{ hint }}
    </p>
  </div>
</template>

<style scoped>
.painter {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  height: 100%;
  padding: var(--space-3) var(--space-4) var(--space-2) var(--space-3);
  overflow: auto;
  font-size: var(--text-sm);
}
.bar,
label {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}
.bar {
  flex-wrap: wrap;
}
label {
  margin-left: auto;
}
.percent {
  width: 4.5ch;
}
.grid {
  flex: 1;
  min-height: 300px;
}
.combos {
  display: grid;
  grid-template: repeat(2, 26px) / repeat(6, minmax(0, 130px));
  gap: var(--space-1);
}
.combos button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0 var(--space-1);
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--grid-empty);
  color: var(--text-muted);
  font-size: var(--text-xs);
}
.combos [aria-pressed='true'] {
  background: var(--surface-selected);
  color: var(--text);
}
p {
  flex: none;
}
</style>
