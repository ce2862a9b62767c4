import { z } from 'zod';
import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import { MAX_SEATS, MIN_SEATS } from '../../table/hand-setup.ts';
import { PhhFault } from './fault.ts';

const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, 'must be a list');
const amount = z.number('must be a number');
const zeroOrMore = amount.min(0, 'must not be negative');
const positive = amount.positive('must be more than 0');
const text = z.string('must be text in quotes');
const orUnknown = (stack: z.ZodNumber): z.ZodType<number> =>
  z.union([stack, z.literal(Infinity)], 'must be a number, or inf when unknown');
const SEAT_COUNT = `must list ${MIN_SEATS} to ${MAX_SEATS} players`;

const fieldsSchema = z.object({
  variant: z.literal('NT', {
    error: ({ input }) =>
      typeof input === 'string'
        ? `is ${JSON.stringify(input)}, and only no-limit Texas hold'em ("NT") is supported`
        : 'must be "NT"',
  }),
  starting_stacks: listOf(orUnknown(positive))
    .min(MIN_SEATS, SEAT_COUNT)
    .max(MAX_SEATS, SEAT_COUNT),
  antes: listOf(zeroOrMore),
  ante_trimming_status: z.boolean('must be true or false').default(false),
  blinds_or_straddles: listOf(amount),
  min_bet: positive,
  actions: listOf(text),
  players: listOf(text).optional(),
  finishing_stacks: listOf(orUnknown(zeroOrMore)).optional(),
  _rake_percent: zeroOrMore.max(100, 'must be at most 100').optional(),
  _rake_cap: zeroOrMore.default(0),
  _payouts: listOf(zeroOrMore).min(1, 'must list at least one prize').optional(),
  _entrants: amount.int('must be a whole number').optional(),
  _rake_taken: zeroOrMore.optional(),
  _house_chips: zeroOrMore.optional(),
  _cash_outs: listOf(amount).optional(),
  _above_cap: listOf(zeroOrMore).optional(),
});

/** The fields that decide a hand, as the file has them. */
export type PhhFields = z.infer<typeof fieldsSchema>;

const LISTS_BY_PLAYER = [
  'antes',
  'blinds_or_straddles',
  'players',
  'finishing_stacks',
  '_cash_outs',
  '_above_cap',
] as const;

const FIELDS_NOT_READ = `bring_in small_bet big_bet author event url venue address city region
  postal_code country time time_zone time_zone_abbreviation day month year hand level seats
  seat_count table winnings currency currency_symbol time_limit time_banks`.split(/\s+/);
const KNOWN_FIELDS = new Set([...Object.keys(fieldsSchema.shape), ...FIELDS_NOT_READ]);

export function readFields(table: Readonly<Record<string, unknown>>): PhhFields {
  const { data: fields, error } = fieldsSchema.safeParse(table);
  if (error !== undefined) throw faultOf(error.issues[0], table);

  const seats = fields.starting_stacks.length;
  for (const field of LISTS_BY_PLAYER) {
    const length = fields[field]?.length ?? seats;
    if (length !== seats) {
      throw new PhhFault(`${field} lists ${length} players, and starting_stacks ${seats}`, field);
    }
  }
  if (fields._rake_cap > 0 && fields._rake_percent === undefined) {
    throw new PhhFault('_rake_cap needs a _rake_percent', '_rake_cap');
  }
  if (fields._entrants !== undefined && fields._payouts === undefined) {
    throw new PhhFault('_entrants needs _payouts', '_entrants');
  }
  if (fields._entrants !== undefined && fields._entrants < seats) {
    throw new PhhFault(`_entrants must be at least the ${seats} players in the hand`, '_entrants');
  }
  if (fields._cash_outs !== undefined && fields._rake_taken === undefined) {
    throw new PhhFault('_cash_outs needs _rake_taken', '_cash_outs');
  }
  if (fields._rake_taken !== undefined && fields._rake_percent !== undefined) {
    throw new PhhFault('give _rake_taken or _rake_percent, not both', '_rake_taken');
  }
  return fields;
}

function faultOf(
  { path: [key, index], message }: z.core.$ZodIssue,
  table: Readonly<Record<string, unknown>>,
): PhhFault {
  const field = String(key);
  if (!(field in table)) return new PhhFault(`${field} is missing`);
  return typeof index === 'number'
    ? new PhhFault(`item ${index + 1} of ${field} ${message}`, field, index)
    : new PhhFault(`${field} ${message}`, field);
}

/** PHH says to pass over unknown fields, but a misspelt `finishing_stacks` would go unchecked. */
export function unknownFieldWarnings(table: Readonly<Record<string, unknown>>): string[] {
  return Object.keys(table)
    .filter((field) => !field.startsWith('_') && !KNOWN_FIELDS.has(field))
    .map((field) => {
      const suggestion = didYouMean(nearestName(field, KNOWN_FIELDS));
      return `${JSON.stringify(field)} is not a PHH field and is ignored${suggestion}`;
    });
}
