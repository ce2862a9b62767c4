<!-- A bar for each row, under headings that sort them. -->
<script setup lang="ts" generic="Row extends Pick<TextureRow, 'actions' | 'actionsCi95'>">
import type { TextureRow } from '../../../../engine/grid/flops/flop-report.ts';
import { ACTION_CLASSES, type ActionClass } from '../../../../engine/grid/flops/textures.ts';
import { formatAction } from '../../../../engine/reports/flops.ts';
import BandBar from '../../components/BandBar.vue';
import type { Band } from '../../components/cell-look.ts';
import { colorsOf } from '../sheet/action-looks.ts';
import { useFlops } from './flops-store.ts';

const { used } = defineProps<{
  heading: string;
  rows: readonly Row[];
  used: readonly ActionClass[];
}>();
defineSlots<{ default(given: { row: Row }): unknown }>();
const flops = useFlops();

const ids = Object.keys(ACTION_CLASSES);
const colorOf = (id: ActionClass): string => colorsOf(ids)[ids.indexOf(id)];
const bandsOf = ({ actions }: Row): Band[] =>
  used.map((id) => ({ color: colorOf(id), share: actions[id] }));

function sortBy(by: ActionClass | undefined): void {
  flops.sorting = { by, isReversed: flops.sorting.by === by && !flops.sorting.isReversed };
}

function orderOf(id: ActionClass | undefined): 'ascending' | 'descending' | undefined {
  if (flops.sorting.by !== id) return undefined;
  return flops.sorting.isReversed ? 'ascending' : 'descending';
}
</script>

<template>
  <div class="scroller">
    <table class="data-table" :aria-label="heading">
      <thead>
        <tr>
          <th colspan="2" :aria-sort="orderOf(undefined)">
            <button type="button" @click="sortBy(undefined)">{{ heading }}</button>
          </th>
          <th v-for="id in used" :key="id" class="number" :aria-sort="orderOf(id)">
            <button type="button" @click="sortBy(id)">
              <span class="swatch" :style="{ background: colorOf(id) }" /> {{ ACTION_CLASSES[id] }}
            </button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="index">
          <td class="name"><slot :row /></td>
          <td class="chart"><BandBar :bands="bandsOf(row)" /></td>
          <td v-for="id in used" :key="id" class="number">{{ formatAction(row, id) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  height: min(420px, 100vh - 330px);
  overflow: auto;
}
th {
  position: sticky;
  top: 0;
  background: var(--surface-raised);
  white-space: nowrap;
}
th button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}
th[aria-sort='descending'] button::after {
  content: ' ↓';
}
th[aria-sort='ascending'] button::after {
  content: ' ↑';
}
td {
  white-space: nowrap;
}
.name {
  width: 1%;
}
.chart {
  width: 40%;
}
.chart > * {
  display: block;
  height: 14px;
}
</style>
