import { HandRange } from '../../../../engine/ranges/hand-range.ts';
import { formatRange } from '../../../../engine/ranges/notation.ts';
import type { Row } from './sheet.ts';

const WEIGHT_DIGITS = 4;

/** The rows that take an action, or without one all of them, each weighted by its reach. */
export function rangeTextOf(rows: readonly Row[], action?: number): string {
  const range = new HandRange();
  for (const { combo, reach, mix } of rows) {
    const weight = reach * (action === undefined ? 1 : mix[action]);
    range.weights[combo] = Number(Math.min(1, weight).toPrecision(WEIGHT_DIGITS));
  }
  return formatRange(range);
}
