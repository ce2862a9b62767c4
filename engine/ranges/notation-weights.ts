import { InputError } from '../problems/diagnostic.ts';
import { isClass, readNumber } from './notation-hands.ts';

/** What hands may have, and a weight may not. */
const NO_NUMBER = /[TJQKAso+]|\d-/i;

export interface WeightedItem {
  readonly hands: string;
  readonly weight: number;
  /** Equilab's way, as in `50.0:QQ`. */
  readonly isWeightFirst: boolean;
}

/** Parts `QQ:0.5`, `QQ:50%`, `QQ@50` or `50:QQ` into hands and weight. */
export function splitWeight(item: string): WeightedItem {
  const [first, second, ...more] = item.split(/[:@]/);
  if (more.length > 0) throw new InputError('it has more than one weight');
  if (first === item) return { hands: item, weight: 1, isWeightFirst: false };
  if (item.includes('@'))
    return { hands: first, weight: readPercent(second), isWeightFirst: false };
  // The likes of 75 are both a number and a hand.
  const isWeightFirst = readNumber(first) >= 0 && (!isClass(first) || NO_NUMBER.test(second));
  return isWeightFirst
    ? { hands: second, weight: readPercent(first), isWeightFirst }
    : { hands: first, weight: readWeight(second), isWeightFirst };
}

export function readWeight(text: string): number {
  const weight = text.endsWith('%') ? readNumber(text.slice(0, -1)) / 100 : readNumber(text);
  if (!(weight <= 1)) {
    throw new InputError('a weight is a number from 0 to 1, or a percentage from 0% to 100%');
  }
  return weight;
}

/** A weight that is in percent with or without the sign. */
function readPercent(text: string): number {
  const number = readNumber(text);
  if (number > 0 && number <= 1) {
    throw new InputError(
      `the weight could be a share or in percent: write it as in QQ:${number} or QQ:${number}%`,
    );
  }
  return readWeight(text.endsWith('%') ? text : `${text}%`);
}
