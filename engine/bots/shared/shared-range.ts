import { BoundedCache } from '../../ranges/bounded-cache.ts';
import { HandRange } from '../../ranges/hand-range.ts';
import { parseRange } from '../../ranges/notation.ts';

const PARSED = new BoundedCache<HandRange>(1000);

/** The points of a sweep have nearly all their ranges in common, and each takes ten kilobytes. */
export const sharedRange = (text: string): HandRange => PARSED.get(text, () => parseRange(text));
