import { parseTypedNumber } from '../math/typed-numbers.ts';
import { InputError } from '../problems/diagnostic.ts';
import {
  both,
  byStreet,
  DEFAULT_GOAL,
  type Goal,
  type Size,
  type Sizes,
  type SizesByStreet,
} from './spot.ts';

/** In one list. A strategy grid has room for a few more, which may be a bot's. */
export const MOST_SIZES = 5;
const [SMALLEST_SIZE, LARGEST_SIZE] = [0.01, 10];

/** How many sizes a list may hold, and the smallest and largest. */
export interface SizeLimits {
  readonly sizes: number;
  readonly size: readonly [number, number];
}

export const SOLVER_SIZES: SizeLimits = { sizes: MOST_SIZES, size: [SMALLEST_SIZE, LARGEST_SIZE] };

/** For a file that gives none. */
export const USUAL_SIZES: Sizes = { bets: [0.66], raises: [0.6] };

/** Few enough for the wide ranges and deep stacks that a bot brings to the flop or turn. */
export const LEAN_SIZES: SizesByStreet = byStreet((street) =>
  both(() => ({ bets: [0.66], raises: street === 'river' ? ['allin'] : [1] })),
);

/** A river by itself is small, whatever its sizes. */
const RIVER_SIZES: SizesByStreet = byStreet(() =>
  both(() => ({ bets: [0.33, 0.75, 1.5, 'allin'], raises: [0.6, 'allin'] })),
);

/** For a spot that comes from a bot, with so many cards on its board. */
export const suggestedSizes = (cards: number): SizesByStreet =>
  cards === 5 ? RIVER_SIZES : LEAN_SIZES;

/** The smaller the game, the closer it can be solved in the same time. */
export const suggestedGoal = (cards: number): Goal => ({
  ...DEFAULT_GOAL,
  target: [DEFAULT_GOAL.target, 0.003, 0.0003][cards - 3],
});

/** What a size must be, if this is not one. */
export function whyNotSize(value: unknown, limits = SOLVER_SIZES): string | undefined {
  const [smallest, largest] = limits.size;
  const isShare = typeof value === 'number' && value >= smallest && value <= largest;
  if (isShare || value === 'allin') return undefined;
  return `must be "allin" or a share of the pot from ${smallest} to ${largest}, as in 0.75 for 75%`;
}

/** As a form shows them: `33%, 75%, all-in`. */
export const formatSizes = (sizes: readonly Size[]): string =>
  sizes
    .map((size) => (size === 'allin' ? 'all-in' : `${Number((100 * size).toFixed(4))}%`))
    .join(', ');

/** Percentages of the pot, with or without their sign, and `all-in`. */
export function parseSizes(text: string): Size[] {
  if (/\d,\d(?!\d)/.test(text)) throw new InputError('write a decimal with a point, as in 37.5%');
  const words =
    text
      .replace(/all[\s-]?in/gi, 'allin')
      .replace(/\s+%/g, '%')
      .match(/[^\s,;]+/g) ?? [];
  if (words.length > MOST_SIZES) throw new InputError(`give at most ${MOST_SIZES} sizes`);
  return words.map((word) => {
    if (word === 'allin') return word;
    const percent = parseTypedNumber(word.replace(/%$/, ''), 'decimal');
    if (percent < 5 && !word.endsWith('%')) {
      throw new InputError(
        `${word} could be a share or a percentage: write ${formatSizes([percent])}`,
      );
    }
    if (whyNotSize(percent / 100) === undefined) return percent / 100;
    throw new InputError(
      `${word} is not from ${formatSizes([SMALLEST_SIZE])} to ${formatSizes([LARGEST_SIZE])}`,
    );
  });
}
