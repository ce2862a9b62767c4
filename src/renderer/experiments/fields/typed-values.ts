import { isList, type TomlValue, valueText } from '../../../../engine/config/edit/toml-text.ts';
import type { Scalar } from '../../../../engine/config/toml/keys.ts';

/** Text that is no plain number is written as text, so that validation says what is wrong. */
export function parseTyped(typed: string, { kind }: Scalar): TomlValue {
  if (kind !== 'number' && kind !== 'integer') return typed;
  const digits = typed.trim().replaceAll('_', '');
  const isNumber = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(digits);
  // Much of the world writes ten thousand as 10.000, and a list cuts 10,000 into 10 and 000.
  const isAmbiguous = (kind === 'integer' && /\.\d{3}$/.test(digits)) || /^0\d/.test(digits);
  return isNumber && !isAmbiguous ? Number(digits) : typed.trim();
}

/** Where some commas have a space after them, the others may be decimal commas and part nothing. */
export function parseTypedList(typed: string, item: Scalar): TomlValue[] {
  const commas = /,\s|;/.test(typed) ? /,\s|,$|;/ : ',';
  return typed
    .split(item.kind === 'range' ? ';' : commas)
    .map((part) => part.trim())
    .filter((part) => part !== '')
    .map((part) => parseTyped(part, item));
}

export function asTyped(value: TomlValue | undefined, item: Scalar): string {
  if (typeof value !== 'object') return String(value ?? '');
  if (!isList(value)) return valueText(value);
  return value.map((one) => asTyped(one, item)).join(item.kind === 'range' ? '; ' : ', ');
}
