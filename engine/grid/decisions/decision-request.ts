import { z } from 'zod';
import { type Card, formatCard, type Holding, parseHolding } from '../../cards/card.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { CALL } from '../../table/action.ts';
import type { Hand } from '../../table/hand.ts';
import { whyIllegal } from '../../table/legality.ts';
import { FieldError, validated } from '../protocol/json-input.ts';
import { parseRequest } from '../protocol/request.ts';

/** A table at which a seat is to act, and that seat's cards. */
export interface Question {
  readonly hand: Hand;
  readonly hole: Holding;
}

const holeCards = z
  .union([z.string(), z.array(z.string())], 'must be two cards, such as "AhKd"')
  .nullish();

/** Only as far as the cards, which a grid's request may not have. `parseRequest` checks the rest. */
const WITH_CARDS = z.looseObject({
  hand: z.looseObject({ players: z.array(z.looseObject({ hole_cards: holeCards })) }),
});

/** A strategy_grid request in which the seat to act has cards. Throws a FieldError. */
export function parseDecisionRequest(json: unknown): Question {
  const given = validated(WITH_CARDS, json);
  const players = given.hand.players.map((player) => ({ ...player, hole_cards: null }));
  const { hand, request, seatNumbers } = parseRequest({
    ...given,
    hand: { ...given.hand, players },
  });
  const whyNobodyActs = whyIllegal(hand, CALL);
  if (whyNobodyActs !== undefined) {
    const message = `must end at a decision, but ${whyNobodyActs}`;
    throw new FieldError({ path: ['hand', 'actions', 'entries'], message });
  }
  // Other seats' cards are checked too, though no bot is shown them.
  const seen = new Set<Card>(hand.board);
  const holes = given.hand.players.map(({ hole_cards: cards }, index) => {
    const text = [cards ?? []].flat().join('');
    return text === '' ? undefined : unseenHolding(text, seen, index);
  });
  const seat = seatNumbers[hand.actor];
  const index = request.hand.players.findIndex(({ seat_no }) => seat_no === seat);
  const hole =
    holes[index] ?? refuse(index, `seat ${seat} is to act, so it needs two cards, such as "AhKd"`);
  return { hand, hole };
}

function unseenHolding(text: string, seen: Set<Card>, index: number): Holding {
  try {
    const hole = parseHolding(text);
    const repeat = hole.find((card) => seen.has(card));
    if (repeat !== undefined) throw new InputError(`${formatCard(repeat)} is dealt twice`);
    for (const card of hole) seen.add(card);
    return hole;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuse(index, error.message);
  }
}

function refuse(index: number, message: string): never {
  throw new FieldError({ path: ['hand', 'players', index, 'hole_cards'], message });
}
