/**
 * Range text is a list of items, parted by commas, semicolons, spaces or line breaks, in any case.
 *
 *     item    = hands [":" weight] | hands "@" percent | percent ":" hands
 *     hands   = "random" | number "%" | hand | hand "+" | hand "-" hand
 *     hand    = rank rank ["s" | "o"] | card card
 *     weight  = number from 0 to 1 | number "%"
 *
 * `[50]` and `[/50]` around items give them a weight in percent. Where items overlap, the later
 * one sets the weight, so `random, AA:0` is everything but aces. Braces around it all mean nothing.
 */
import { InputError } from '../problems/diagnostic.ts';
import { HandRange } from './hand-range.ts';
import { combosNamedBy, readNumber } from './notation-hands.ts';
import { readWeight, splitWeight } from './notation-weights.ts';

export { formatRange } from './format-range.ts';

const TOKEN = /\[[^\][]*\]|[^\s,;[]+|\[/g;
const GROUP_TAG = /^\[\s*(\/?)([^\]]*?)%?\s*\]$/;
/** `AKo:0,75` would otherwise read as no AKo and all of 75, and `22,5%` as deuces and the top 5%. */
const DECIMAL_COMMA =
  /(?<![^\s,;:@\]])(?:[^\s,;:@\]]*:(?:0,\d+|1,0+)|(?:[^\s,;:@\]]*[:@])?\d+,\d+%)(?=$|[\s,;:@[])/;
const CARD = '(?:10|[2-9TJQKA])[cdhs♠-♧]';
/** One card is no item, so two with nothing else between the commas are a holding: `ah kd`. */
const SPACED_HOLDING = new RegExp(
  `(?<=(?:^|[,;\\]]) ?)(${CARD}) (${CARD})(?= ?(?:$|[,;:@[]))`,
  'gi',
);

export interface RangeReading {
  readonly range: HandRange;
  /** Where other tools would read the text in another way. */
  readonly warnings: readonly string[];
}

/** `warnings` is there if a range has an item that other tools read in another way. */
export type Warned<Answer> = Answer & { readonly warnings?: readonly string[] };

/** Empty text is the empty range. */
export function parseRange(text: string): HandRange {
  return readRange(text).range;
}

export function readRange(text: string): RangeReading {
  const range = new HandRange();
  const warnings = new Set<string>();
  let group: Group | undefined;
  let weightsComeFirst: boolean | undefined;
  for (const [token] of tidied(text).matchAll(TOKEN)) {
    try {
      if (token.startsWith('[')) {
        group = groupAfter(token, group);
        continue;
      }
      const { hands, weight, isWeightFirst } = splitWeight(token);
      const combos = combosNamedBy(hands, (warning) => warnings.add(warning));
      // In `50:QQ,JJ` the weight may or may not be meant for both.
      if ((weightsComeFirst ??= isWeightFirst) !== isWeightFirst) {
        throw new InputError('if one item starts with its weight, as 50:QQ does, all must');
      }
      for (const combo of combos) range.weights[combo] = (group?.weight ?? 1) * weight;
    } catch (error) {
      throw error instanceof InputError ? itemError(token, error.message) : error;
    }
  }
  if (group !== undefined) throw itemError(group.tag, 'the group is never closed');
  return { range, warnings: [...warnings] };
}

function tidied(text: string): string {
  const tidy = text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^ ?\{(.*)\} ?$/, '$1')
    .replace(/ ?([:@-]) ?/g, '$1')
    .replace(/ ([+%])/g, '$1')
    .replace(/[\uFE0E\uFE0F]/g, '')
    .replace(SPACED_HOLDING, '$1$2');
  const unclear = DECIMAL_COMMA.exec(tidy)?.[0];
  if (unclear === undefined) return tidy;
  const [one, two] = ['.', ', '].map((mark) => unclear.replace(',', mark));
  throw itemError(unclear, `it could be one item or two: write ${one} or "${two}"`);
}

interface Group {
  readonly tag: string;
  readonly weight: number;
}

function itemError(item: string, cause: string): InputError {
  return new InputError(`range item "${item}": ${cause}`);
}

function groupAfter(tag: string, open: Group | undefined): Group | undefined {
  const [, slash, percent] = GROUP_TAG.exec(tag) ?? [];
  if (percent === undefined || Number.isNaN(readNumber(percent))) {
    throw new InputError('brackets hold a weight in percent, as in [50]AKo,AQs[/50]');
  }
  const weight = readWeight(`${percent}%`);
  if (slash === '') {
    if (open !== undefined) throw new InputError(`the group ${open.tag} is still open`);
    return { tag, weight };
  }
  if (open?.weight !== weight) throw new InputError('no group of that weight is open');
  return undefined;
}
