import { quoted } from '../../../config/wording.ts';
import { InputError } from '../../../problems/diagnostic.ts';

/** For use in a pattern: a number with any currency sign before or after it. */
export const MONEY = String.raw`[^\d\s()|/-]{0,4}\d[\d,.]*\p{Sc}?`;

const PLAIN = /^\d+(?:\.\d+)?$/;
/** In threes, or in India's twos before the last three. */
const GROUPED = /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/;
const DECIMAL_COMMA = /^\d+,\d\d?$/;
const DIGITS = /\d(?:[\d,.]*\d)?/;

export function readAmount(money: string): number {
  const unsigned = money.startsWith('$') ? money.slice(1) : money;
  if (PLAIN.test(unsigned)) return Number(unsigned);
  const digits = DIGITS.exec(money)?.[0] ?? '';
  if (PLAIN.test(digits)) return Number(digits);
  if (GROUPED.test(digits)) return Number(digits.replaceAll(',', ''));
  if (DECIMAL_COMMA.test(digits)) return Number(digits.replace(',', '.'));
  throw new InputError(`${quoted(money)} is not an amount`);
}

/** A pattern in which each `¤` stands for an amount, and captures it. */
export const withMoney = ({ source, flags }: RegExp): RegExp =>
  new RegExp(
    source.replaceAll('¤', () => `(${MONEY})`),
    `${flags}u`,
  );
