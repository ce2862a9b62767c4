import { formatCards, parseCards } from '../../cards/card.ts';
import { parseTypedNumber } from '../../math/typed-numbers.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { quoted } from '../../config/wording.ts';
import type { PublicLine } from '../../table/hand-record.ts';
import type { TableView } from '../../table/table-view.ts';
import { FieldError } from './json-input.ts';
import { requestAt } from './request-from-record.ts';
import type { GridRequest, RequestEntry } from './request-json.ts';
import { type GridQuery, parseRequest } from './request.ts';

/** A step, with the amount that may follow it. A comma between digits is part of that, but the 7 of `7h` is not. */
const STEP =
  /(bet|raise|all[\s-]?in)\s*(?:to\s+)?(\d(?:[\d.,_]*\d)?(?:\s*(?:%|bb|x))?)(?![a-z\d])|all[\s-]?in|[^\s,]+/gi;

const CARDS = /^((10|[2-9tjqka])[cdhs♣♦♥♠]\uFE0F?)+$/u;
const FLOP_LETTERS = 6;
const THREE_CARDS = 'a flop has three cards';

/** The query for a decision that follows a spot's start by steps such as `check, bet 700, call, 7h`. */
export function queryAfter(start: PublicLine, typed: string): GridQuery {
  const request = requestAt(start, start.actions.length);
  return withTypedLine({ ...request, grid_weight_type: 'reach' }, typed);
}

/** The same from a request. A flop's cards may stand together or apart. */
export function withTypedLine({ hand, ...rest }: GridRequest, typed: string): GridQuery {
  const entries = [...(hand.actions?.entries ?? [])];
  const parsed = (): GridQuery =>
    parseRequest({ ...rest, hand: { ...hand, actions: { entries } } });
  let query = parsed();
  let cards = '';
  for (const [step, verb, amount] of typed.matchAll(STEP)) {
    try {
      const entry = amount ? sizedEntryOf(verb, amount, query.hand) : entryOf(step, cards);
      const isPartOfFlop = query.hand.phase !== 'betting' && query.hand.board.length === 0;
      if (cards !== '' && !entry.cards) throw new InputError(THREE_CARDS);
      cards = isPartOfFlop && entry.cards && entry.cards.length < FLOP_LETTERS ? entry.cards : '';
      if (cards !== '') continue;
      entries.push(entry);
      query = parsed();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = error instanceof FieldError ? error.faults[0].message : error.message;
      throw new InputError(`the line cannot go on with ${quoted(step)}: ${cause}`);
    }
  }
  if (cards !== '') throw new InputError(`the line ends with ${quoted(cards)}: ${THREE_CARDS}`);
  return query;
}

/** What `withTypedLine` reads back as these entries. */
export function typedLineOf(entries: readonly RequestEntry[]): string {
  const stepOf = ({ action, amount, cards }: RequestEntry): string =>
    cards ?? (action === 'bet' || action === 'raise' ? `${action} ${amount}` : action);
  return entries.map(stepOf).join(', ');
}

function sizedEntryOf(verb: string, typed: string, { maxRaiseTo }: TableView): RequestEntry {
  if (/\D$/.test(typed)) throw new InputError('write the size as a total in chips');
  const [action, amount] = [verb.toLowerCase(), parseTypedNumber(typed, 'whole')];
  if (action === 'bet' || action === 'raise') return { action, amount };
  if (amount !== maxRaiseTo) throw new InputError(`all-in is ${maxRaiseTo} chips here`);
  return { action: 'allin' };
}

function entryOf(step: string, cardsBefore: string): RequestEntry {
  const word = step.toLowerCase().replace(/[\s-]/, '');
  if (word === 'fold' || word === 'check' || word === 'call' || word === 'allin')
    return { action: word };
  if ((word.length > 3 && !CARDS.test(word)) || word === 'bet') {
    throw new InputError(
      'write check, call, fold, allin, a card, or bet or raise and a total in chips',
    );
  }
  return { action: 'deal', cards: formatCards(parseCards(cardsBefore + step)) };
}
