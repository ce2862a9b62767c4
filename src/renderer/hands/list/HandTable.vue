<!-- The rows in view of a list of hands. The arrow keys choose one, and Enter or a click opens it. -->
<script setup lang="ts">
import { computed, onMounted, useId, useTemplateRef, watch } from 'vue';
import type { SortColumn } from '../../../../engine/listing/sorting.ts';
import ErrorState from '../../components/ErrorState.vue';
import SortHeading from '../../components/SortHeading.vue';
import { useVirtualRows } from '../../components/use-virtual-rows.ts';
import HandCells from './HandCells.vue';
import { useListing } from './listing-store.ts';
import { useRows } from './use-rows.ts';

const emit = defineEmits<{ open: [place: number] }>();

const PAGE_STEP = 10;
const HEADINGS = {
  id: 'Hand',
  date: 'Date',
  player: 'Players',
  position: 'Position',
  cards: 'Cards',
  board: 'Board',
  line: 'Line',
  pot: 'Pot, BB',
  won: 'Won, BB',
} as const satisfies Record<SortColumn | 'board', string>;
const LARGEST_FIRST: readonly SortColumn[] = ['date', 'cards', 'pot', 'won'];

const listing = useListing();
const id = useId();
const table = useTemplateRef('table');
const { indices, above, below, reveal, toTop, after } = useVirtualRows(
  useTemplateRef('scroller'),
  () => listing.total,
  PAGE_STEP,
);
const { at, isEmpty, error } = useRows(() => indices.value.at(0) ?? 0);
const shown = computed(() => indices.value.map((place) => ({ place, row: at(place) })));
const hasDate = computed(() => listing.progress?.hasDates === true);
const columns = computed(() =>
  (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).filter(
    (column) => column !== 'date' || hasDate.value,
  ),
);

watch([() => listing.query, () => listing.compared.row], toTop);
onMounted(() => {
  if (listing.place === undefined) return;
  reveal(listing.place, 'center');
  table.value?.focus({ preventScroll: true });
});

const directionOf = (column: SortColumn): 'ascending' | 'descending' | undefined =>
  listing.sorting?.column === column ? listing.sorting.direction : undefined;

function sortBy(column: SortColumn): void {
  const before = directionOf(column);
  const goesDown = before ? before === 'ascending' : LARGEST_FIRST.includes(column);
  listing.sorting = { column, direction: goesDown ? 'descending' : 'ascending' };
}

function onKey(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target === table.value) emit('open', listing.place ?? 0);
  const place = after(event, listing.place ?? -1);
  if (place === undefined) return;
  event.preventDefault();
  reveal((listing.place = place));
}
</script>

<template>
  <div ref="scroller" class="scroller">
    <table
      ref="table"
      class="data-table"
      role="grid"
      tabindex="0"
      aria-label="Hands"
      :aria-rowcount="listing.total + 1"
      :aria-activedescendant="
        indices.includes(listing.place ?? -1) ? `${id}-${listing.place}` : undefined
      "
      @keydown="onKey"
    >
      <thead>
        <tr aria-rowindex="1">
          <template v-for="column in columns" :key="column">
            <th v-if="column === 'board'" class="board">{{ HEADINGS[column] }}</th>
            <SortHeading
              v-else
              :class="[column, { number: column === 'pot' || column === 'won' }]"
              :direction="directionOf(column)"
              @sort="sortBy(column)"
              >{{ HEADINGS[column] }}</SortHeading
            >
          </template>
        </tr>
      </thead>
      <tbody>
        <tr v-if="above" aria-hidden="true" :style="{ height: `${above}px` }" />
        <tr
          v-for="{ place, row } in shown"
          :id="`${id}-${place}`"
          :key="place"
          :aria-rowindex="place + 2"
          :aria-selected="place === listing.place"
          @click="emit('open', place)"
        >
          <HandCells v-if="row" :row :has-date />
          <td v-else />
        </tr>
        <tr v-if="below" aria-hidden="true" :style="{ height: `${below}px` }" />
      </tbody>
    </table>
    <ErrorState v-if="error" title="These hands cannot be listed" :error />
    <p v-else-if="isEmpty && listing.progress?.isDone" class="none muted">
      {{
        listing.progress.hands > 0 ? 'No hand passes these filters.' : 'There is no hand to list.'
      }}
    </p>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
  overflow-anchor: none;
}
table {
  table-layout: fixed;
}
table:has([aria-selected='true']) {
  outline: none;
}
table:focus-visible [aria-selected='true'] {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.data-table :deep(:is(th, td)) {
  overflow: hidden;
  text-overflow: ellipsis;

  &:not(:first-child) {
    padding-left: 0;
  }
}
thead th {
  z-index: 1;
}
tr[aria-selected] {
  /* So each row's painting is kept, and scrolling paints only the new ones. */
  position: relative;
  cursor: pointer;
}
.data-table tbody tr[aria-selected='true'] {
  background: var(--surface-selected);
}
.id {
  width: 136px;
}
.date {
  width: 148px;
}
.position,
.cards,
.pot {
  width: 76px;
}
.won {
  width: 84px;
}
.board {
  width: 168px;
}
.line {
  width: 104px;
}
@container (width < 1000px) {
  table :deep(.board) {
    display: none;
  }
}
@container (width < 760px) {
  table :deep(:is(.date, .line)) {
    display: none;
  }
}
@container (width < 560px) {
  table :deep(.pot) {
    display: none;
  }
}
.none {
  padding: var(--space-5);
  text-align: center;
}
</style>
