import { formatCards, parseCards } from '../../cards/card.ts';
import { parseTypedNumber } from '../../math/typed-numbers.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { quoted } from '../../config/wording.ts';
import type { PublicLine } from '../../table/hand-record.ts';
import { FieldError } from '../protocol/json-input.ts';
import { requestAt } from '../protocol/request-from-record.ts';
import type { RequestEntry } from '../protocol/request-schema.ts';
import { type GridQuery, parseRequest } from '../protocol/request.ts';

/** A step, with the amount that follows a bet or raise. A comma between digits is part of it. */
const STEP = /(bet|raise)\s*(?:to\s+)?(\d(?:[\d.,_]*\d)?)|all[\s-]?in|[^\s,]+/gi;

/** The query for a decision that follows a spot's start by steps such as `check, bet 700, call, 7h`. */
export function queryAfter(start: PublicLine, typed: string): GridQuery {
  const { hand, ...rest } = requestAt(start, start.actions.length);
  const entries = [...(hand.actions?.entries ?? [])];
  const query = (): GridQuery =>
    parseRequest({ ...rest, grid_weight_type: 'reach', hand: { ...hand, actions: { entries } } });
  for (const [step, verb, amount] of typed.matchAll(STEP)) {
    try {
      entries.push(entryOf(step, verb, amount));
      query();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = error instanceof FieldError ? error.faults[0].message : error.message;
      throw new InputError(`the line cannot go on with ${quoted(step)}: ${cause}`);
    }
  }
  return query();
}

function entryOf(step: string, verb?: string, amount?: string): RequestEntry {
  if (verb && amount) {
    const action = verb.toLowerCase() === 'bet' ? 'bet' : 'raise';
    return { action, amount: parseTypedNumber(amount, 'whole') };
  }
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
