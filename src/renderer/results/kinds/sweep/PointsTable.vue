<!-- Sortable, and only the rows in view exist. The arrow keys move the selection. -->
<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, ref, useId, useTemplateRef } from 'vue';
import { clamp } from '../../../../../engine/math/portable.ts';
import { VERDICT_MARKS } from '../../../../../engine/reports/charts/charted-point.ts';
import type { PointRow } from '../../../../ipc/features/runs.ts';
import { useKeptScroll } from '../../../components/use-kept-scroll.ts';
import { type PointColumn, sortedPoints, type Sorting } from './point-columns.ts';
import VerdictBadge from '../../VerdictBadge.vue';

const { points, columns, selected } = defineProps<{
  points: readonly PointRow[];
  columns: readonly PointColumn[];
  selected?: string;
}>();
const emit = defineEmits<{ select: [key: string] }>();

const ROW_HEIGHT = 32;
const ROWS_IN_VIEW = 9;
const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -ROWS_IN_VIEW,
  PageDown: ROWS_IN_VIEW,
  Home: -Infinity,
  End: Infinity,
};

const sorting = ref<Sorting>();
const rows = computed(() => {
  const column = columns.find(({ id }) => id === sorting.value?.column);
  return column && sorting.value ? sortedPoints(points, column, sorting.value.direction) : points;
});

const id = useId();
const scroller = useTemplateRef('scroller');
useKeptScroll(scroller);
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rows.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
    overscan: ROWS_IN_VIEW,
  })),
);
const shown = computed(() =>
  virtualizer.value.getVirtualItems().map(({ index }) => ({ index, point: rows.value[index] })),
);
const rowsAbove = computed(() => shown.value.at(0)?.index ?? 0);
const rowsBelow = computed(() => rows.value.length - rowsAbove.value - shown.value.length);
const selectedIndex = computed(() => rows.value.findIndex(({ key }) => key === selected));
const isSelectedShown = computed(() => shown.value.some(({ point }) => point.key === selected));

function sortBy({ id: column, kind }: PointColumn): void {
  const wasAscending =
    sorting.value?.column === column ? sorting.value.direction === 'ascending' : kind !== 'value';
  sorting.value = { column, direction: wasAscending ? 'descending' : 'ascending' };
  virtualizer.value.scrollToOffset(0);
}

function moveSelection(event: KeyboardEvent): void {
  const step = KEY_STEPS[event.key];
  if (!step || selected === undefined) return;
  event.preventDefault();
  const index = clamp(selectedIndex.value + step, 0, rows.value.length - 1);
  emit('select', rows.value[index].key);
  virtualizer.value.scrollToIndex(index);
  scroller.value?.scrollIntoView({ block: 'nearest' });
}

/** For a point chosen elsewhere. A new leader does not move the table from under the user. */
function reveal(key: string): void {
  virtualizer.value.scrollToIndex(rows.value.findIndex((point) => point.key === key));
}

defineExpose({ reveal });
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    :style="{ maxHeight: `${(ROWS_IN_VIEW + 1.5) * ROW_HEIGHT}px` }"
  >
    <table
      class="data-table"
      role="grid"
      tabindex="0"
      aria-label="Points"
      :aria-rowcount="rows.length + 1"
      :aria-activedescendant="isSelectedShown ? `${id}-${selected}` : undefined"
      @keydown="moveSelection"
    >
      <thead>
        <tr aria-rowindex="1">
          <th
            v-for="column in columns"
            :key="column.id"
            :class="[column.kind, { number: column.kind === 'delta' }]"
            :aria-sort="sorting?.column === column.id ? sorting.direction : undefined"
          >
            <button :title="column.help" @click="sortBy(column)">
              {{ column.heading }}
              <component
                :is="sorting.direction === 'ascending' ? ArrowUp : ArrowDown"
                v-if="sorting?.column === column.id"
              />
            </button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-if="rowsAbove"
          aria-hidden="true"
          :style="{ height: `${rowsAbove * ROW_HEIGHT}px` }"
        />
        <tr
          v-for="{ index, point } in shown"
          :id="`${id}-${point.key}`"
          :key="point.key"
          :aria-rowindex="index + 2"
          :aria-selected="selected === undefined ? undefined : point.key === selected"
          @click="emit('select', point.key)"
        >
          <template v-for="column in columns" :key="column.id">
            <td v-if="column.kind === 'verdict'" class="verdict"><VerdictBadge :point /></td>
            <td v-else-if="column.kind === 'delta'" class="number" :class="point.verdict">
              <span class="mark" aria-hidden="true">{{ VERDICT_MARKS[point.verdict] }}</span>
              {{ column.textOf(point) }}
            </td>
            <td v-else :class="{ number: column.kind === 'number' }">{{ column.textOf(point) }}</td>
          </template>
        </tr>
        <tr
          v-if="rowsBelow"
          aria-hidden="true"
          :style="{ height: `${rowsBelow * ROW_HEIGHT}px` }"
        />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  overflow: auto;
  overflow-anchor: none;
}
.scroller:has(> :focus-visible) [aria-selected='true'] {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
table:has([aria-selected='true']) {
  outline: none;
}
.data-table :is(th, td):not(:first-child, .verdict) {
  padding-left: 0;
}
th button {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  outline-offset: 2px;
}
th button:hover,
[aria-sort] button {
  color: var(--text);
}
th .lucide {
  width: 12px;
  height: 12px;
}
tr[aria-selected] {
  cursor: pointer;
}
.data-table tbody tr[aria-selected='true'] {
  background: var(--surface-selected);
}
.data-table .better {
  color: var(--better);
  font-weight: 600;
}
.data-table .worse {
  color: var(--worse);
  font-weight: 600;
}
.mark {
  font-size: 9px;
  vertical-align: 1px;
}
</style>
