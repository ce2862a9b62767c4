import { formatCards, parseCards } from '../../cards/card.ts';
import { parseTypedNumber } from '../../math/typed-numbers.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { quoted } from '../../config/wording.ts';
import type { PublicLine } from '../../table/hand-record.ts';
import type { TableView } from '../../table/table-view.ts';
import { FieldError } from '../protocol/json-input.ts';
import { requestAt } from '../protocol/request-from-record.ts';
import type { RequestEntry } from '../protocol/request-json.ts';
import { type GridQuery, parseRequest } from '../protocol/request.ts';

/** A step, with the amount that may follow it. A comma between digits is part of that, but the 7 of `7h` is not. */
const STEP =
  /(bet|raise|all[\s-]?in)\s*(?:to\s+)?(\d(?:[\d.,_]*\d)?(?:\s*(?:%|bb|x))?)(?![a-z\d])|all[\s-]?in|[^\s,]+/gi;

/** The query for a decision that follows a spot's start by steps such as `check, bet 700, call, 7h`. */
export function queryAfter(start: PublicLine, typed: string): GridQuery {
  const { hand, ...rest } = requestAt(start, start.actions.length);
  const entries = [...(hand.actions?.entries ?? [])];
  const parsed = (): GridQuery =>
    parseRequest({ ...rest, grid_weight_type: 'reach', hand: { ...hand, actions: { entries } } });
  let query = parsed();
  for (const [step, verb, amount] of typed.matchAll(STEP)) {
    try {
      entries.push(amount ? sizedEntryOf(verb, amount, query.hand) : entryOf(step));
      query = parsed();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = error instanceof FieldError ? error.faults[0].message : error.message;
      throw new InputError(`the line cannot go on with ${quoted(step)}: ${cause}`);
    }
  }
  return query;
}

function sizedEntryOf(verb: string, typed: string, { maxRaiseTo }: TableView): RequestEntry {
  if (/\D$/.test(typed)) throw new InputError('write the size as a total in chips');
  const [action, amount] = [verb.toLowerCase(), parseTypedNumber(typed, 'whole')];
  if (action === 'bet' || action === 'raise') return { action, amount };
  if (amount !== maxRaiseTo) throw new InputError(`all-in is ${maxRaiseTo} chips here`);
  return { action: 'allin' };
}

function entryOf(step: string): RequestEntry {
  const word = step.toLowerCase().replace(/[\s-]/, '');
  if (word === 'fold' || word === 'check' || word === 'call' || word === 'allin')
    return { action: word };
  if (word.length > 3 || word === 'bet') {
    throw new InputError(
      'write check, call, fold, allin, a card, or bet or raise and a total in chips',
    );
  }
  return { action: 'deal', cards: formatCards(parseCards(step)) };
}
