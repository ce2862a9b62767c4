import { InputError } from '../problems/diagnostic.ts';
import { formatRange, parseRange } from './notation.ts';

const WIDEST = 60;

export interface RangeAsRead {
  /** In our own spelling, cut short if it is long. */
  readonly hands: string;
  readonly combos: string;
}

/** For showing beside typed text, since tools disagree on what the likes of `T9s+` mean. */
export function rangeAsRead(typed: string): RangeAsRead {
  const range = parseRange(typed);
  const text = formatRange(range) || 'nothing';
  return {
    hands: text.length > WIDEST ? `${text.slice(0, WIDEST - 1)}…` : text,
    combos: String(Number(range.total().toPrecision(6))),
  };
}

/** One line, such as `QQ+, AKs (22 combos)`. Undefined if the text is no range. */
export function describeRange(typed: string): string | undefined {
  try {
    const { hands, combos } = rangeAsRead(typed);
    return `${hands} (${combos} ${combos === '1' ? 'combo' : 'combos'})`;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
