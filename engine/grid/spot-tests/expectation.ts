/** What a spot test asks for, in words such as "calls at least 90%". */
import { eitherOf, quoted } from '../../config/wording.ts';
import { parseTypedNumber } from '../../math/typed-numbers.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import { type Policy, totalProbability } from '../../strategy/policy.ts';
import type { Action } from '../../table/action.ts';
import { isLegalRaise } from '../../table/legality.ts';
import type { TableView } from '../../table/table-view.ts';

const VERBS = ['folds', 'checks', 'calls', 'bets', 'raises', 'shoves', 'continues'] as const;

type Verb = (typeof VERBS)[number];

export interface Expectation {
  readonly text: string;
  readonly verb: Verb;
  /** For a bet or raise of one size: the total in chips. */
  readonly size?: number;
  /** The probabilities between which it holds. */
  readonly least: number;
  readonly most: number;
}

const PERCENT = String.raw`(\d+(?:\.\d+)?) ?%`;
const WORDING = new RegExp(
  String.raw`^(?:(always|never) )?([a-z]+)(?: (?:to )?(\d[\d,._]*))?` +
    `(?: (?:at (least|most) ${PERCENT}|between ${PERCENT} and ${PERCENT})(?: of the time)?)?$`,
);
const EXAMPLES =
  'write it like "calls at least 90%", "bets at most 20%", "folds between 10% and 30%", "never folds" or "always raises to 750"';

/** Throws an InputError if the words are unclear, or name an action that this table does not allow. */
export function parseExpectation(text: string, table: TableView): Expectation {
  const words = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const match = WORDING.exec(words.replace(/\b(goes all[ -]?in|jams)\b/, 'shoves'));
  if (match === null) throw new InputError(`${quoted(text)} is unclear; ${EXAMPLES}`);
  const [, adverb, verb, size, side, bound, from, to] = match as (string | undefined)[];
  const bounds = boundsOf(adverb, side, [bound ?? from, to]);
  if (bounds === undefined)
    throw new InputError(`${quoted(text)} must say how often, once; ${EXAMPLES}`);
  const [least, most] = bounds;
  if (most > 1 || least > most) throw new InputError(`${quoted(text)} can never hold`);
  if (least === 0 && most === 1) throw new InputError(`${quoted(text)} can never fail`);
  const expectation = {
    text: text.trim(),
    verb: verbNamed(verb ?? ''),
    size: size === undefined ? undefined : parseTypedNumber(size, 'whole'),
    least,
    most,
  };
  const obstacle = whyImpossible(expectation, table);
  if (obstacle !== undefined) throw new InputError(`${quoted(text)} does not fit: ${obstacle}`);
  return expectation;
}

function boundsOf(
  adverb: string | undefined,
  side: string | undefined,
  percents: readonly (string | undefined)[],
): readonly [number, number] | undefined {
  const shares = percents.flatMap((one) => (one === undefined ? [] : Number(one) / 100));
  if ((adverb === undefined) === (shares.length === 0)) return undefined;
  if (adverb !== undefined) return adverb === 'always' ? [1, 1] : [0, 0];
  if (side === undefined) return [shares[0], shares[1]];
  return side === 'least' ? [shares[0], 1] : [0, shares[0]];
}

function verbNamed(word: string): Verb {
  const verb = VERBS.find((one) => one === word || one === `${word}s`);
  if (verb !== undefined) return verb;
  const hint = didYouMean(nearestName(word, VERBS)) || `; use ${eitherOf(VERBS)}`;
  throw new InputError(`${quoted(word)} is not an action${hint}`);
}

/** Such a test would pass or fail whatever the bot does, and so usually has the wrong line. */
function whyImpossible({ verb, size }: Expectation, table: TableView): string | undefined {
  const isSized = verb === 'bets' || verb === 'raises';
  if (size !== undefined && !isSized) return 'only a bet or raise has a size';
  if (verb === 'checks') return table.toCall > 0 ? `there is ${table.toCall} to call` : undefined;
  if (!isSized && verb !== 'shoves')
    return table.toCall === 0 ? 'there is nothing to call' : undefined;
  if (!table.canRaise) return 'this seat cannot raise here';
  return size === undefined || isLegalRaise(table, size)
    ? undefined
    : `a size is a total in chips, here from ${table.minRaiseTo} to ${table.maxRaiseTo}`;
}

/** How often a policy does what the expectation names. */
export function chanceOf(
  expectation: Pick<Expectation, 'verb' | 'size'>,
  policy: Policy,
  table: TableView,
): number {
  return totalProbability(policy.filter(({ action }) => isNamed(action, expectation, table)));
}

function isNamed(
  action: Action,
  { verb, size }: Pick<Expectation, 'verb' | 'size'>,
  table: TableView,
): boolean {
  if (verb === 'continues') return action.kind !== 'fold';
  if (verb === 'folds') return action.kind === 'fold';
  if (verb === 'checks' || verb === 'calls') return action.kind === 'call';
  const wanted = verb === 'shoves' ? table.maxRaiseTo : size;
  return action.kind === 'raise' && action.to === (wanted ?? action.to);
}

/** One that a policy meets, for the user to start from. */
export function expectationMetBy(policy: Policy, table: TableView): string {
  const verbs: Verb[] =
    table.toCall > 0
      ? ['folds', 'calls', 'raises']
      : ['checks', table.currentBet > 0 ? 'raises' : 'bets'];
  const chances = verbs.map((verb) => chanceOf({ verb }, policy, table));
  const likeliest = Math.max(...chances);
  const percent = Math.min(90, 10 * Math.floor(10 * likeliest));
  return `${verbs[chances.indexOf(likeliest)]} at least ${percent}%`;
}
