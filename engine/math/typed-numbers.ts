// Numbers as people type them. Text with two likely readings is refused, with how to write each.
import { InputError } from '../problems/diagnostic.ts';

/**
 * What a number is for, which settles `1,500`: it is 1500 as a `whole` number or as an `amount` of
 * chips or money, but as a `decimal` it could as well be 1.5.
 */
export type NumberKind = 'whole' | 'amount' | 'decimal';

const PLAIN = /^(\d[\d_]*(\.[\d_]*)?|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^([1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const DECIMAL_COMMA = /^(0,\d+|\d+,\d\d?)$/;
/** Its one mark parts the thousands in some countries, and the fraction in others. */
const TWO_FACED = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** Reads `10000`, `10_000`, `10,000`, `10 000`, `1e4`, `0.5` and `0,5`. The caller checks bounds. */
export function parseTypedNumber(typed: string, kind: NumberKind): number {
  const text = typed.trim();
  const digits = text.replace(/^[-+−]/, '');
  if (isAmbiguous(digits, kind)) {
    const [large, small] = [text.replace(/[.,]/, ''), Number(digits.replace(',', '.'))];
    throw new InputError(`"${text}" could be ${large} or ${small}: write one of those`);
  }
  const size = sizeOf(digits);
  if (Number.isNaN(size)) throw new InputError(`"${text}" is not a number`);
  if (size > Number.MAX_SAFE_INTEGER) throw new InputError(`"${text}" is too large`);
  if (kind === 'whole' && !Number.isInteger(size)) {
    throw new InputError(`"${text}" is not a whole number`);
  }
  return /^[-−]/.test(text) ? 0 - size : size;
}

function isAmbiguous(digits: string, kind: NumberKind): boolean {
  if (!TWO_FACED.test(digits)) return false;
  if (digits.includes(',')) return kind === 'decimal';
  // A share such as 33.333 is a likely amount, but 1.500 is a strange way to write 1.5.
  return kind === 'whole' || (kind === 'amount' && digits.endsWith('0'));
}

function sizeOf(digits: string): number {
  if (PLAIN.test(digits)) return Number(digits.replaceAll('_', ''));
  if (DECIMAL_COMMA.test(digits)) return Number(digits.replace(',', '.'));
  const [, whole, , fraction = '0'] = GROUPED.exec(digits) ?? [];
  return whole === undefined ? NaN : Number(`${whole.replace(/\D/g, '')}.${fraction}`);
}

const SPACED_COMMA = /,\s| ,/;
const HOW_TO_LIST = 'write 1500, 2.5 with no other marks, or put semicolons between the numbers';

/** Items are parted by semicolons, or else by commas or spaces. Empty text is the empty list. */
export function parseTypedNumbers(typed: string, kind: NumberKind): number[] {
  const text = typed.trim().replace(/[,;]$/, '').trimEnd();
  if (text === '') return [];
  if (text.includes(';')) return parseItems(text.split(';'), kind);

  const mark = [SPACED_COMMA, /[ \t\r\n]+/].find((one) => one.test(text));
  const items = text.split(mark ?? ',');
  if (mark !== SPACED_COMMA && items.some(isTailOfNumber)) {
    throw new InputError(`it is unclear where each number ends: ${HOW_TO_LIST}`);
  }
  // In "1,500, 20" the first comma may be part of a number, or may have lost its space.
  const pieces = items.flatMap((item) => item.split(','));
  if (pieces.length === items.length || pieces.some(isTailOfNumber)) return parseItems(items, kind);
  if (items.every((item) => !Number.isNaN(sizeOf(item.trim().replace(/^[-+−]/, ''))))) {
    throw new InputError(`it could be ${items.length} numbers or ${pieces.length}: ${HOW_TO_LIST}`);
  }
  return parseItems(pieces, kind);
}

/** No one starts a number with 0 and another digit, so `000` was cut from the likes of `5,000`. */
const isTailOfNumber = (piece: string): boolean => /^0\d/.test(piece.trim());

function parseItems(items: readonly string[], kind: NumberKind): number[] {
  return items.map((item, index) => {
    try {
      return parseTypedNumber(item, kind);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`item ${index + 1}: ${error.message}`);
    }
  });
}
