import { RANK_LETTERS, formatCard, parseHolding, rankOf } from '../cards/card.ts';
import { InputError } from '../problems/diagnostic.ts';
import { CLASS_COMBOS, HOLDINGS, classOfRanks, comboOf, type Combo } from './combos.ts';
import { topCombos } from './preflop-ranking.ts';

const NUMBER = /^(\d+(\.\d*)?|\.\d+)(e-?\d+)?$/i;
const CLASS = /^([2-9TJQKA])([2-9TJQKA])([SO]?)$/;
const TWO_CARDS = /^([2-9TJQKA][^2-9TJQKA+-]+){2}$/;
const ACE = RANK_LETTERS.length - 1;

/** `AK`, `AKs`, `AKo`, `AA` or `AhKd`. */
interface Pattern {
  readonly high: number;
  readonly low: number;
  /** `s`, `o`, the suits of the high and the low card, or nothing. */
  readonly suffix: string;
}

/** A plain decimal of zero or more, or else NaN. */
export function readNumber(text: string): number {
  return NUMBER.test(text) ? Number(text) : NaN;
}

export const isClass = (text: string): boolean => CLASS.test(lettersOf(text));

const lettersOf = (text: string): string => text.toUpperCase().replaceAll('10', 'T');

/** The combos of one item of range text, less its weight. */
export function combosNamedBy(text: string, warn: (warning: string) => void): readonly Combo[] {
  if (text.endsWith('%')) return topCombos(readPercent(text) / 100);
  if (text.toLowerCase() === 'random') return [...HOLDINGS.keys()];
  if (text.endsWith('+')) return combosFrom(readPattern(text.slice(0, -1)), warn);
  const ends = text.split('-').map(readPattern);
  if (ends.length > 2) throw new InputError('a span has two ends, as in A5s-A2s');
  ends.sort((one, other) => one.low - other.low);
  return combosBetween(ends[0], ends[ends.length - 1]);
}

function combosFrom(lowest: Pattern, warn: (warning: string) => void): Combo[] {
  const { high, low } = lowest;
  if (high === low) return combosBetween(lowest, { ...lowest, high: ACE, low: ACE });
  // All tools agree on AK+.
  if (high === low + 1 && high !== ACE) {
    const [name, top] = [lowest, { ...lowest, high: ACE, low: ACE - 1 }].map(nameOf);
    warn(
      `${name}+ is read as ${name} alone; for the connectors above it too, write ${name}-${top}`,
    );
  }
  return combosBetween(lowest, { ...lowest, low: high - 1 });
}

function nameOf({ high, low, suffix }: Pattern): string {
  const [first, second] = [RANK_LETTERS[high], RANK_LETTERS[low]];
  return suffix.length === 2 ? first + suffix[0] + second + suffix[1] : first + second + suffix;
}

function readPercent(text: string): number {
  const percent = readNumber(text.slice(0, -1));
  if (!(percent <= 100)) throw new InputError('the top share of hands is from 0% to 100%');
  return percent;
}

function readPattern(text: string): Pattern {
  if (TWO_CARDS.test(lettersOf(text))) {
    const [high, low] = parseHolding(text);
    const suffix = formatCard(high)[1] + formatCard(low)[1];
    return { high: rankOf(high), low: rankOf(low), suffix };
  }
  const match = CLASS.exec(lettersOf(text));
  if (match === null) {
    throw new InputError('expected hands such as QQ+, AKs, A5s-A2s, AhKh, 15% or random');
  }
  const [, first, second, suffix] = match;
  if (first === second && suffix !== '') throw new InputError('a pair takes no "s" or "o"');
  const ranks = [RANK_LETTERS.indexOf(first), RANK_LETTERS.indexOf(second)];
  return { high: Math.max(...ranks), low: Math.min(...ranks), suffix: suffix.toLowerCase() };
}

/** `KQ-87s` has its suffix once, for both ends. */
function sharedSuffix({ suffix: one }: Pattern, { suffix: other }: Pattern): string {
  if (one === other || (one + other).length === 1) return one || other;
  throw new InputError('both ends of a span must be suited, offsuit or in the same suits');
}

function combosBetween(lowest: Pattern, highest: Pattern): Combo[] {
  const suffix = sharedSuffix(lowest, highest);
  const gap = lowest.high - lowest.low;
  const keepsGap = highest.high - highest.low === gap;
  if (!keepsGap && (lowest.high !== highest.high || highest.high === highest.low)) {
    throw new InputError(
      'the ends of a span are two pairs (JJ-99), or share their high card (A5s-A2s) or their gap (T9s-65s)',
    );
  }
  const combos: Combo[] = [];
  for (let low = lowest.low; low <= highest.low; low++) {
    const high = keepsGap ? low + gap : lowest.high;
    combos.push(...combosOf({ high, low, suffix }));
  }
  return combos;
}

function combosOf(pattern: Pattern): readonly Combo[] {
  const { high, low, suffix } = pattern;
  if (suffix.length === 2) return [comboOf(...parseHolding(nameOf(pattern)))];
  return [
    ...(suffix === 's' ? [] : CLASS_COMBOS[classOfRanks(high, low, false)]),
    ...(suffix === 'o' || high === low ? [] : CLASS_COMBOS[classOfRanks(high, low, true)]),
  ];
}
