<!-- Sortable, and only the rows in view exist. The arrow keys move the selection. -->
<script setup lang="ts">
import { computed, ref, useId, useTemplateRef } from 'vue';
import { VERDICT_MARKS } from '../../../../../engine/reports/charts/charted-point.ts';
import type { PointRow } from '../../../../ipc/features/runs.ts';
import SortHeading from '../../../components/SortHeading.vue';
import { ROW_HEIGHT, useVirtualRows } from '../../../components/use-virtual-rows.ts';
import { type PointColumn, sortedPoints, type Sorting } from './point-columns.ts';
import VerdictBadge from '../../VerdictBadge.vue';

const { points, columns, selected } = defineProps<{
  points: readonly PointRow[];
  columns: readonly PointColumn[];
  selected?: string;
}>();
const emit = defineEmits<{ select: [key: string] }>();

const ROWS_IN_VIEW = 9;

const sorting = ref<Sorting>();
const rows = computed(() => {
  const column = columns.find(({ id }) => id === sorting.value?.column);
  return column && sorting.value ? sortedPoints(points, column, sorting.value.direction) : points;
});

const id = useId();
const scroller = useTemplateRef('scroller');
const virtual = useVirtualRows(scroller, () => rows.value.length, ROWS_IN_VIEW);
const { indices, above, below } = virtual;
const shown = computed(() => indices.value.map((index) => ({ index, point: rows.value[index] })));
const selectedIndex = computed(() => rows.value.findIndex(({ key }) => key === selected));
const isSelectedShown = computed(() => shown.value.some(({ point }) => point.key === selected));

function sortBy({ id: column, kind }: PointColumn): void {
  const wasAscending =
    sorting.value?.column === column ? sorting.value.direction === 'ascending' : kind !== 'value';
  sorting.value = { column, direction: wasAscending ? 'descending' : 'ascending' };
  virtual.toTop();
}

function moveSelection(event: KeyboardEvent): void {
  const index = virtual.after(event, selectedIndex.value);
  if (index === undefined || selected === undefined) return;
  event.preventDefault();
  emit('select', rows.value[index].key);
  virtual.reveal(index);
  scroller.value?.scrollIntoView({ block: 'nearest' });
}

/** For a point chosen elsewhere. A new leader does not move the table from under the user. */
function reveal(key: string): void {
  virtual.reveal(rows.value.findIndex((point) => point.key === key));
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
          <SortHeading
            v-for="column in columns"
            :key="column.id"
            :class="[column.kind, { number: column.kind === 'delta' }]"
            :direction="sorting?.column === column.id ? sorting.direction : undefined"
            :help="column.help"
            @sort="sortBy(column)"
          >
            {{ column.heading }}
          </SortHeading>
        </tr>
      </thead>
      <tbody>
        <tr v-if="above" aria-hidden="true" :style="{ height: `${above}px` }" />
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
        <tr v-if="below" aria-hidden="true" :style="{ height: `${below}px` }" />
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
