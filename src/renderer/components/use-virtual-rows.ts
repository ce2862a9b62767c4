import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, type ComputedRef, type ShallowRef } from 'vue';
import { clamp } from '../../../engine/math/portable.ts';
import { useKeptScroll } from './use-kept-scroll.ts';

/** Of a `.data-table`, whose heading is as high. */
export const ROW_HEIGHT = 32;

export interface VirtualRows {
  /** Those in view, and a few more. */
  readonly indices: ComputedRef<number[]>;
  /** The heights of the empty rows that stand for all the others. */
  readonly above: ComputedRef<number>;
  readonly below: ComputedRef<number>;
  readonly reveal: (index: number, align?: 'auto' | 'center') => void;
  readonly toTop: () => void;
  /** The row that a key leads to from this one, if it is a key that moves. */
  readonly after: (event: KeyboardEvent, index: number) => number | undefined;
}

/** For a table of which only the rows in view exist. `page` is the rows that Page Down passes. */
export function useVirtualRows(
  scroller: Readonly<ShallowRef<HTMLElement | null>>,
  count: () => number,
  page: number,
): VirtualRows {
  const steps: Readonly<Record<string, number>> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -page,
    PageDown: page,
    Home: -Infinity,
    End: Infinity,
  };
  useKeptScroll(scroller);
  const virtualizer = useVirtualizer(
    computed(() => ({
      count: count(),
      getScrollElement: () => scroller.value,
      estimateSize: () => ROW_HEIGHT,
      paddingStart: ROW_HEIGHT,
      scrollPaddingStart: ROW_HEIGHT,
      overscan: page,
    })),
  );
  const indices = computed(() => virtualizer.value.getVirtualItems().map(({ index }) => index));
  const above = computed(() => (indices.value.at(0) ?? 0) * ROW_HEIGHT);
  return {
    indices,
    above,
    below: computed(() => (count() - indices.value.length) * ROW_HEIGHT - above.value),
    reveal: (index, align = 'auto') => virtualizer.value.scrollToIndex(index, { align }),
    toTop: () => virtualizer.value.scrollToOffset(0),
    after: ({ key }, index) =>
      key in steps && count() > 0 ? clamp(index + steps[key], 0, count() - 1) : undefined,
  };
}
