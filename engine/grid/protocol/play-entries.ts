import { parseCards } from '../../cards/card.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { type Action, CALL, FOLD, raiseTo } from '../../table/action.ts';
import type { Hand } from '../../table/hand.ts';
import { IllegalMoveError, whyIllegal } from '../../table/legality.ts';
import { FieldError } from './json-input.ts';
import type { RequestEntry } from './request-json.ts';

/** Plays a request's actions and deals on `hand`. A fault is named by its entry. */
export function playEntries(
  hand: Hand,
  entries: readonly RequestEntry[],
  seatNumbers: readonly number[],
): void {
  entries.forEach((entry, index) => {
    try {
      if (entry.action === 'deal') deal(hand, entry);
      else act(hand, entry, seatNumbers[hand.actor]);
    } catch (error) {
      if (!(error instanceof IllegalMoveError || error instanceof InputError)) throw error;
      const message = `cannot play "${entry.action}": ${error.message}`;
      throw new FieldError({ path: ['hand', 'actions', 'entries', index], message });
    }
  });
}

function deal(hand: Hand, { cards, amount, seat_no: seat }: RequestEntry): void {
  if (!cards) throw new InputError('"cards" is missing');
  if (amount) throw new InputError('a deal has no "amount"');
  if ((seat ?? -1) !== -1) throw new InputError('a deal has no "seat_no"');
  hand.deal(parseCards(cards));
}

function act(hand: Hand, entry: RequestEntry, seatToAct: number): void {
  const whyNobodyActs = whyIllegal(hand, CALL);
  if (whyNobodyActs !== undefined) throw new InputError(whyNobodyActs);
  if ((entry.seat_no ?? seatToAct) !== seatToAct) {
    throw new InputError(`"seat_no" is ${entry.seat_no}, but seat ${seatToAct} is to act`);
  }
  if (entry.cards) throw new InputError('only a deal has "cards"');
  hand.act(actionOf(hand, entry));
}

function actionOf(hand: Hand, { action, amount }: RequestEntry): Action {
  // Clients differ on whether these amounts are the chips added or the total for the street.
  const checkAmount = (added: number): void => {
    const total = added === 0 ? 0 : hand.bets[hand.actor] + added;
    if (amount && amount !== added && amount !== total) {
      throw new InputError(`"amount" is ${amount}, but it comes to ${total}`);
    }
  };
  switch (action) {
    case 'fold':
      checkAmount(0);
      return FOLD;
    case 'check':
    case 'call':
      if (action === 'check' && hand.toCall > 0) {
        throw new InputError(`there is ${hand.toCall} to call`);
      }
      checkAmount(hand.toCall);
      return CALL;
    case 'allin':
      checkAmount(hand.stacks[hand.actor]);
      return isAllInACall(hand) ? CALL : raiseTo(hand.maxRaiseTo);
    default:
      if (typeof amount !== 'number') throw new InputError('"amount" is missing');
      return raiseTo(amount);
  }
}

/** The stack does not exceed the call, or nobody has chips left to match the rest. */
function isAllInACall({ maxRaiseTo, currentBet, stacks, folded, actor }: Hand): boolean {
  const isSpent = (stack: number, position: number): boolean =>
    position === actor || stack === 0 || folded[position];
  return maxRaiseTo <= currentBet || stacks.every(isSpent);
}
