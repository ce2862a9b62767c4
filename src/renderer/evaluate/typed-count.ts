import { reactive } from 'vue';
import { parseTypedNumber } from '../../../engine/math/typed-numbers.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import { readTyped } from '../equity/typed.ts';
/** A field for a whole number, which holds whatever was typed. */
export interface TypedCount {
  readonly label: string;
  text: string;
  readonly bounds: readonly [min: number, max: number];
  /** What an empty field stands for, if it may be left empty. */
  readonly ifEmpty?: string;
}

export const typedCount = (
  label: string,
  text: string,
  bounds: TypedCount['bounds'],
  ifEmpty?: string,
): TypedCount => reactive({ label, text, bounds, ifEmpty });

/** Throws an InputError that names the field. */
export function countIn({ label, text, bounds: [min, max] }: TypedCount): number {
  const { value = NaN, fault } = readTyped(text, (typed) => parseTypedNumber(typed, 'whole'));
  if (value >= min && value <= max) return value;
  throw new InputError(
    `${label}: ${(text && fault) || `it must be from ${formatCount(min)} to ${formatCount(max)}`}.`,
  );
}

export const countIfTyped = (count: TypedCount): number | undefined =>
  count.text.trim() === '' ? undefined : countIn(count);
