<!-- The 13 × 13 starting hands. Arrow keys move the selection; it fills the space it is given. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { clamp } from '../../../engine/math/portable.ts';
import { CLASS_NAMES, type HandClass } from '../../../engine/ranges/combos.ts';
import { backgroundOf, type CellLook } from './cell-look.ts';

defineProps<{ label: string; cells: readonly CellLook[] }>();
const selected = defineModel<HandClass>({ required: true });
const emit = defineEmits<{
  /** By the pointer, Space or Enter. */
  press: [cell: HandClass];
  /** The pointer came here with its button held. */
  drag: [cell: HandClass];
}>();

const SIDE = 13;
const ROWS = Array.from({ length: SIDE }, (_, row) =>
  Array.from({ length: SIDE }, (_, column) => row * SIDE + column),
);
const MOVES: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-SIDE, 0],
  PageDown: [SIDE, 0],
  Home: [0, -SIDE],
  End: [0, SIDE],
};

const grid = useTemplateRef('grid');
/** A drag that began elsewhere, such as on a slider, is not meant for the grid. */
let isDragging = false;

function onKeyDown(event: KeyboardEvent, cell: HandClass): void {
  if (event.key === ' ' || event.key === 'Enter') {
    emit('press', cell);
  } else if (event.key in MOVES) {
    const [down, right] = MOVES[event.key];
    const row = clamp(Math.floor(cell / SIDE) + down, 0, SIDE - 1);
    const next = row * SIDE + clamp((cell % SIDE) + right, 0, SIDE - 1);
    grid.value?.querySelectorAll<HTMLElement>('.cell')[next].focus();
  } else {
    return;
  }
  event.preventDefault();
}

function onPointerDown(cell: HandClass): void {
  isDragging = true;
  window.addEventListener('pointerup', () => (isDragging = false), { once: true });
  emit('press', cell);
}

function onPointerEnter(cell: HandClass): void {
  if (isDragging) emit('drag', cell);
}
</script>

<template>
  <div ref="grid" class="hand-grid" role="grid" :aria-label="label">
    <div v-for="(row, index) in ROWS" :key="index" role="row">
      <div
        v-for="cell in row"
        :key="cell"
        class="cell"
        :class="{
          empty: cells[cell].height === 0,
          marked: cells[cell].isMarked,
          unsettled: cells[cell].isUnsettled,
        }"
        role="gridcell"
        :tabindex="cell === selected ? 0 : -1"
        :aria-selected="cell === selected"
        :title="`${CLASS_NAMES[cell]}: ${cells[cell].description}`"
        @focus="selected = cell"
        @keydown="onKeyDown($event, cell)"
        @pointerdown.left="onPointerDown(cell)"
        @pointerenter="onPointerEnter(cell)"
      >
        <span
          class="fill"
          :style="{
            height: `${100 * cells[cell].height}%`,
            background: backgroundOf(cells[cell].bands),
          }"
        />
        <span class="visually-hidden">{{ CLASS_NAMES[cell] }}: {{ cells[cell].description }}</span>
        <span class="name" aria-hidden="true">{{ CLASS_NAMES[cell] }}</span>
        <span v-if="cells[cell].figure" class="figure" aria-hidden="true">
          {{ cells[cell].figure }}<small v-if="cells[cell].margin">{{ cells[cell].margin }}</small>
        </span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.hand-grid {
  display: grid;
  grid-auto-rows: 1fr;
  gap: 2px;
  container-type: size;
  user-select: none;
}
[role='row'] {
  display: grid;
  grid-template-columns: repeat(13, 1fr);
  gap: 2px;
  font-size: clamp(9px, 2.1cqmin, 15px);
}
.cell {
  position: relative;
  overflow: hidden;
  border-radius: 3px;
  background: var(--grid-empty);
  color: var(--on-grid);
  line-height: 1.1;
  cursor: pointer;
}
.cell > * {
  position: absolute;
}
.cell:hover {
  outline: 1px solid var(--text-muted);
}
.cell[aria-selected='true'] {
  outline: 2px solid var(--text);
  outline-offset: 0;
}
.cell[aria-selected='true']:focus-visible {
  z-index: 1;
  outline-width: 3px;
}
.fill {
  inset: auto 0 0;
  /* The least reach must not pass for none. */
  min-height: 2px;
}
.empty {
  color: var(--text-muted);
}
.empty .fill {
  display: none;
}
.name {
  inset: 0.3em auto auto 0.35em;
  font-weight: 600;
}
.empty .name {
  font-weight: 400;
}
.figure {
  inset: auto 0.35em 0.25em auto;
  font-size: 0.95em;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
small {
  display: none;
  font-size: 0.8em;
}
@container (min-height: 680px) {
  small {
    display: block;
  }
}
.unsettled .fill {
  mask: repeating-linear-gradient(135deg, black 0 4px, rgb(0 0 0 / 35%) 4px 8px);
}
.unsettled .figure {
  font-style: italic;
}
.marked::after {
  position: absolute;
  inset: 0 0 auto auto;
  width: 1.1em;
  height: 1.1em;
  background: var(--on-grid);
  clip-path: polygon(0 0, 100% 0, 100% 100%);
  content: '';
}
</style>
