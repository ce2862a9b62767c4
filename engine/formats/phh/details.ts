import { stringify, TomlDate } from 'smol-toml';
import { visibleText } from '../../problems/visible-text.ts';

/** Where and when a hand was played. None of it bears on the result. */
export interface HandDetails {
  readonly site?: string;
  /** The site's number for the hand. */
  readonly hand?: string;
  readonly table?: string;
  /** `2020-04-07T14:32:50` or only the day, as the history states it, in `timeZone`. */
  readonly date?: string;
  readonly timeZone?: string;
  /** A code such as `USD`, or else the sign that the history uses. */
  readonly currency?: string;
  /** The tournament's number. Amounts are then its chips. */
  readonly tournament?: string;
  /** The player whose history it is, and whose cards it therefore always shows. */
  readonly hero?: string;
}

const CURRENCY_CODE = /^[A-Z]{3}$/;
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,14})$/;
const DATE = /^(\d{4})-(\d\d)-(\d\d)(?:T((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d))?/;

const textOf = (value: unknown): string | undefined =>
  ['string', 'number', 'bigint'].includes(typeof value) ? String(value) : undefined;

/** From the parts of a date, in the order year, month, day, hour, minute, second. */
export function formatDate(parts: readonly (string | number)[]): string {
  const padded = parts.map((part) => String(part).padStart(2, '0'));
  const day = padded.slice(0, 3).join('-');
  return parts.length > 3 ? `${day}T${padded.slice(3).join(':')}` : day;
}

/** A descriptive field of the wrong type is passed over. Undefined if the hand has none. */
export function readDetails(table: Readonly<Record<string, unknown>>): HandDetails | undefined {
  const { year, month, day, time } = table;
  const clock = time instanceof TomlDate && time.isTime() ? time.toISOString().slice(0, 8) : '';
  const isDated = typeof year === 'number' && typeof month === 'number' && typeof day === 'number';
  const details = {
    site: textOf(table.venue),
    hand: textOf(table.hand),
    table: textOf(table.table),
    date: isDated ? formatDate([year, month, day, ...(clock ? [clock] : [])]) : undefined,
    timeZone: textOf(table.time_zone_abbreviation ?? table.time_zone),
    currency: textOf(table.currency ?? table.currency_symbol),
    tournament: textOf(table._tournament),
    hero: textOf(table._hero),
  };
  return Object.values(details).some((value) => value !== undefined) ? details : undefined;
}

/** PHH's `hand` is a number where it can be. */
export const handFieldOf = (hand: string): number | string =>
  WHOLE_NUMBER.test(hand) ? Number(hand) : hand;

/** The lines of PHH that `readDetails` reads back. */
export function formatDetails(details: HandDetails): string {
  const { hand, currency } = details;
  const date = DATE.exec(details.date ?? '');
  const isCode = CURRENCY_CODE.test(currency ?? '');
  const text = stringify({
    venue: details.site,
    hand: hand && handFieldOf(hand),
    table: details.table,
    currency: isCode ? currency : undefined,
    currency_symbol: isCode ? undefined : currency,
    _tournament: details.tournament,
    _hero: details.hero,
    time_zone_abbreviation: details.timeZone,
  });
  // Digits need no quoting, and the library would add milliseconds to the time.
  const day = date ? `year = ${+date[1]}\nmonth = ${+date[2]}\nday = ${+date[3]}\n` : '';
  return visibleText(text) + day + (date?.[4] ? `time = ${date[4]}\n` : '');
}
