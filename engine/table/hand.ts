/**
 * The rules of betting live here and nowhere else. The simulator, the public tree and the referee
 * of written hands all step a `Hand`, so they cannot disagree about what is legal. Chips are
 * integers, and seats are named by position, from the left of the button.
 */

import { type Card, formatCard } from '../cards/card.ts';
import { zeros } from '../math/lists.ts';
import { type Action, type PlayedAction, type Street, STREETS } from './action.ts';
import { type HandSetup, MAX_SEATS } from './hand-setup.ts';
import { IllegalMoveError, isLegal, whyIllegal } from './legality.ts';
import type { Phase, TableView } from './table-view.ts';

const NOBODY = -1;
const EVERYONE = -1;
const NOBODY_FOLDED = Array.from({ length: MAX_SEATS }, () => false);

/**
 * The betting of one hand, as a state machine that its caller steps with `act` and `deal`. It never
 * learns the hole cards: `settle` takes the values of the hands shown down. Give others only its
 * `TableView`.
 */
export class Hand implements TableView {
  readonly setup: HandSetup;
  readonly seats: number;
  readonly board: Card[];
  readonly actions: PlayedAction[];
  readonly stacks: number[];
  readonly bets: number[];
  readonly contributions: number[];
  readonly folded: boolean[];
  phase: Phase = 'betting';
  street: Street = 'preflop';
  pot = 0;
  activePlayers: number;
  currentBet = 0;
  raises = 0;
  callers = 0;
  aggressor = NOBODY;
  actor = NOBODY;
  toCall = 0;
  canRaise = false;
  minRaiseTo = 0;
  maxRaiseTo = 0;

  /** The size of this street's last full bet or raise. */
  #fullRaise = 0;
  /** The bet that stood when each seat last acted on this street. It is read only if it has. */
  readonly #betAtLastAction: number[];
  // Sets of positions, a bit each: those who are still in with chips, those who have yet to act on
  // this street, and those who have yet to answer the present bet.
  #canBet = 0;
  #yetToAct = EVERYONE;
  #yetToAnswer = EVERYONE;

  /** `original` is for `clone`. */
  constructor(setup: HandSetup, original?: Hand) {
    const seats = setup.stacks.length;
    this.setup = setup;
    this.seats = this.activePlayers = seats;
    this.board = original?.board.slice() ?? [];
    this.actions = original?.actions.slice() ?? [];
    this.stacks = (original ?? setup).stacks.slice();
    this.bets = original?.bets.slice() ?? zeros(seats);
    this.contributions = original?.contributions.slice() ?? zeros(seats);
    this.folded = (original?.folded ?? NOBODY_FOLDED).slice(0, seats);
    this.#betAtLastAction = original ? original.#betAtLastAction.slice() : zeros(seats);
    if (original) this.#takeStateOf(original);
    else this.#open();
  }

  /** How many cards the next `deal` takes. */
  get cardsDue(): number {
    return this.board.length === 0 ? 3 : 1;
  }

  /** An independent hand in the same state, from which to try another line. */
  clone(): Hand {
    return new Hand(this.setup, this);
  }

  act(action: Action): void {
    if (!isLegal(this, action)) throw new IllegalMoveError(whyIllegal(this, action));

    const { actor: position, street, pot: potBefore } = this;
    const kind = this.#apply(action);
    this.actions.push({
      position,
      street,
      kind,
      paid: this.pot - potBefore,
      streetTotal: this.bets[position],
      potBefore,
      allIn: this.stacks[position] === 0,
    });
    this.#betAtLastAction[position] = this.currentBet;
    this.#yetToAct &= ~(1 << position);
    this.#yetToAnswer &= ~(1 << position);
    this.#passTurn(position + 1);
  }

  deal(cards: readonly Card[]): void {
    if (this.phase !== 'dealing') {
      const reason = this.phase === 'betting' ? 'the betting round is not' : 'the hand is';
      throw new IllegalMoveError(`no board card is due: ${reason} over`);
    }
    const street = STREETS[Math.max(1, this.board.length - 1)];
    if (cards.length !== this.cardsDue) {
      const due = this.cardsDue === 1 ? 'one card' : 'three cards';
      throw new IllegalMoveError(`the ${street} is ${due}, not ${cards.length}`);
    }
    const { board } = this;
    const dealt = board.length;
    for (let at = 0; at < cards.length; at++) {
      if (board.includes(cards[at])) {
        board.length = dealt;
        throw new IllegalMoveError(`${formatCard(cards[at])} is already on the board`);
      }
      board.push(cards[at]);
    }

    this.street = street;
    // On so short an array, a loop is several times quicker than `fill`.
    for (let position = 0; position < this.seats; position++) this.bets[position] = 0;
    this.#yetToAct = this.#yetToAnswer = EVERYONE;
    this.#fullRaise = this.setup.bigBlind;
    this.currentBet = this.raises = this.callers = 0;
    this.aggressor = NOBODY;
    this.#passTurn(0);
  }

  #open(): void {
    const { antes, blinds, bigBlind, firstToAct } = this.setup;
    // Before the flop a straddle stands in for the big blind. A post out of position does not.
    this.#fullRaise = Math.max(bigBlind, blinds[(firstToAct + this.seats - 1) % this.seats]);
    if (antes.some((ante) => ante > 0)) this.#postAntes();
    this.pot += this.setup.houseChips ?? 0;
    for (let position = 0; position < this.seats; position++) {
      this.#putIn(position, Math.min(blinds[position], this.stacks[position]));
      // A short blind still counts in full.
      this.currentBet = Math.max(this.currentBet, blinds[position]);
    }
    this.#passTurn(firstToAct);
  }

  #takeStateOf(original: Hand): void {
    this.phase = original.phase;
    this.street = original.street;
    this.pot = original.pot;
    this.activePlayers = original.activePlayers;
    this.currentBet = original.currentBet;
    this.raises = original.raises;
    this.callers = original.callers;
    this.aggressor = original.aggressor;
    this.actor = original.actor;
    this.toCall = original.toCall;
    this.canRaise = original.canRaise;
    this.minRaiseTo = original.minRaiseTo;
    this.maxRaiseTo = original.maxRaiseTo;
    this.#fullRaise = original.#fullRaise;
    this.#canBet = original.#canBet;
    this.#yetToAct = original.#yetToAct;
    this.#yetToAnswer = original.#yetToAnswer;
  }

  #apply(action: Action): PlayedAction['kind'] {
    const position = this.actor;
    switch (action.kind) {
      case 'fold':
        this.folded[position] = true;
        this.#canBet &= ~(1 << position);
        this.activePlayers--;
        return 'fold';
      case 'call':
        if (this.toCall === 0) return 'check';
        this.#putIn(position, this.toCall);
        this.callers++;
        return 'call';
      case 'raise': {
        const kind = this.currentBet === 0 ? 'bet' : 'raise';
        this.#putIn(position, action.to - this.bets[position]);
        this.#fullRaise = Math.max(this.#fullRaise, action.to - this.currentBet);
        this.currentBet = action.to;
        this.#yetToAnswer = EVERYONE;
        this.aggressor = position;
        this.raises++;
        this.callers = 0;
        return kind;
      }
    }
  }

  #postAntes(): void {
    const { antes, antesAreDead, blinds } = this.setup;
    const commonAnte = Math.min(...antes);
    antes.forEach((ante, position) => {
      if (ante === 0) return;
      // A short stack pays what every seat pays, then its blind, then its ante for the table.
      const stack = this.stacks[position];
      const spare = antesAreDead ? Math.max(commonAnte, stack - blinds[position]) : stack;
      this.#putIn(position, Math.min(ante, spare, stack));
    });
    if (this.pot === 0) return;
    if (antesAreDead) this.contributions.fill(0);
    else this.#returnUncalledBet();
    this.bets.fill(0);
  }

  #putIn(position: number, chips: number): void {
    this.stacks[position] -= chips;
    this.bets[position] += chips;
    this.contributions[position] += chips;
    this.pot += chips;
    if (this.stacks[position] === 0) this.#canBet &= ~(1 << position);
    else if (!this.folded[position]) this.#canBet |= 1 << position;
  }

  /** Gives the turn to the first seat from `start` that has a decision, or closes the round. */
  #passTurn(start: number): void {
    const waiting = this.#canBet & this.#yetToAnswer;
    if (waiting !== 0 && this.activePlayers > 1) {
      const next = waiting & (EVERYONE << start) || waiting;
      const position = 31 - Math.clz32(next & -next);
      // The last seat with chips acts only if an all-in has left it something to call.
      if (this.#hasOpponentWithChips(position) || this.#isOutbid(position)) {
        this.#giveTurn(position);
        return;
      }
    }
    this.#returnUncalledBet();
    this.actor = NOBODY;
    this.toCall = this.minRaiseTo = this.maxRaiseTo = 0;
    this.canRaise = false;
    if (this.activePlayers === 1) this.phase = 'uncontested';
    else this.phase = this.street === 'river' ? 'showdown' : 'dealing';
  }

  /** The seat's options are worked out once, because a decision reads them many times. */
  #giveTurn(position: number): void {
    const { currentBet } = this;
    this.actor = position;
    this.phase = 'betting';
    this.toCall = Math.min(currentBet - this.bets[position], this.stacks[position]);
    this.maxRaiseTo = this.bets[position] + this.stacks[position];
    this.minRaiseTo = Math.min(currentBet + this.#fullRaise, this.maxRaiseTo);
    // Measured for each seat, so several short all-ins can add up to a full raise (TDA rule 47).
    const hasActed = (this.#yetToAct & (1 << position)) === 0;
    const isOpen = !hasActed || currentBet - this.#betAtLastAction[position] >= this.#fullRaise;
    this.canRaise = isOpen && this.maxRaiseTo > currentBet && this.#hasOpponentWithChips(position);
  }

  #hasOpponentWithChips(position: number): boolean {
    return (this.#canBet & ~(1 << position)) !== 0;
  }

  #isOutbid(position: number): boolean {
    const { bets, folded } = this;
    for (let other = 0; other < this.seats; other++) {
      if (bets[other] > bets[position] && !folded[other]) return true;
    }
    return false;
  }

  #returnUncalledBet(): void {
    if (this.currentBet === 0 && this.board.length > 0) return;
    let leader = 0;
    let matched = 0;
    for (let position = 1; position < this.seats; position++) {
      matched = Math.max(matched, Math.min(this.bets[position], this.bets[leader]));
      if (this.bets[position] > this.bets[leader]) leader = position;
    }
    this.#putIn(leader, matched - this.bets[leader]);
  }
}
