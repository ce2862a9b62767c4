/**
 * A hand that comes from outside, as a hand history or as ACPC messages, is not
 * trusted: its actions are played through the same `Hand` that our bots play on. What is read is
 * therefore a legal hand, and what is not legal is refused at the action that breaks the rules.
 */

import type { Card } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { type Action, CALL, FOLD, raiseTo } from '../../table/action.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import { Hand } from '../../table/hand.ts';
import { IllegalMoveError, whyIllegal } from '../../table/legality.ts';
import { buildPots } from '../../table/pots.ts';
import { isBettingOver, isHandOver, type TableView } from '../../table/table-view.ts';
import { toChips } from './amounts.ts';
import { LaterBoards } from './later-boards.ts';
import { formatPlayer } from './notation.ts';
import type { PhhAction } from './parse-action.ts';
import { settleRuns } from './runs.ts';
import { SeenCards } from './seen-cards.ts';

/** Follows a written hand, and adds to the betting rules those about turns, cards and showing. */
export class Referee {
  readonly #hand: Hand;
  readonly #cards: SeenCards;
  readonly #chipsPerUnit: number;
  readonly #mucked: number[] = [];
  readonly #later = new LaterBoards();
  readonly #nameOf: (position: number) => string;

  /** `nameOf` gives what messages call a player. */
  constructor(setup: HandSetup, chipsPerUnit: number, nameOf = formatPlayer) {
    this.#nameOf = nameOf;
    this.#hand = new Hand(setup);
    this.#cards = new SeenCards(setup.stacks.length, nameOf);
    this.#chipsPerUnit = chipsPerUnit;
  }

  get table(): TableView {
    return this.#hand;
  }

  get isOver(): boolean {
    return isHandOver(this.#hand) && this.#later.areComplete;
  }

  /** Throws an `IllegalMoveError` or an `InputError` if the action cannot be taken. */
  apply(action: PhhAction): void {
    if (action.kind === 'comment') return;
    if (action.kind === 'hole') return this.#cards.dealHole(action.position, action.cards);
    this.#cards.requireHolesDealt();
    switch (action.kind) {
      case 'board':
        return this.#dealBoard(action.cards);
      case 'fold':
        return this.#act(action.position, FOLD);
      case 'call':
        return this.#act(action.position, CALL);
      case 'raise':
        return this.#act(action.position, raiseTo(toChips(action.to, this.#chipsPerUnit)));
      case 'show':
        this.#requireShowdown(action.position);
        return this.#cards.show(action.position, action.cards);
      case 'muck':
        this.#requireShowdown(action.position);
        this.#mucked.push(action.position);
    }
  }

  /** The hand as far as it has gone. */
  toRecord(): HandRecord {
    const { setup, board, actions } = this.#hand;
    const { isOver } = this;
    return {
      setup,
      holes: this.#cards.holes,
      board,
      ...(this.#later.boards.length > 0 && { laterBoards: this.#later.boards }),
      actions,
      finishingStacks: this.finishingStacks(),
      rake: isOver ? sum(buildPots(this.#hand).map(({ rake }) => rake)) : 0,
      mucked: this.#mucked,
      chipsPerUnit: this.#chipsPerUnit,
    };
  }

  /** Undefined while the result is not known. */
  finishingStacks(smallestChip = 1): readonly number[] | undefined {
    if (!this.isOver) return undefined;
    const shown = {
      holes: this.#cards.holes,
      laterBoards: this.#later.boards,
      mucked: this.#mucked,
    };
    return settleRuns(this.#hand, shown, smallestChip);
  }

  #act(position: number, action: Action): void {
    const hand = this.#hand;
    if (hand.phase === 'betting' && position !== hand.actor) {
      let fault = 'acts out of turn';
      if (hand.folded[position]) fault = 'has folded';
      else if (hand.stacks[position] === 0) fault = 'is all-in';
      throw new IllegalMoveError(`${this.#nameOf(position)} ${fault}: ${this.#whoseTurn()}`);
    }
    const fault = whyIllegal(hand, action, (chips) => String(chips / this.#chipsPerUnit));
    if (fault !== undefined) throw new IllegalMoveError(fault);
    hand.act(action);
  }

  #dealBoard(cards: readonly (Card | null)[]): void {
    const hand = this.#hand;
    const isBombPot = hand.actions.length === 0 && hand.currentBet === 0 && hand.pot > 0;
    while (isBombPot && hand.street === 'preflop' && hand.phase === 'betting') hand.act(CALL);
    if (hand.phase === 'betting') {
      throw new IllegalMoveError(`the betting round is not over: ${this.#whoseTurn()}`);
    }
    const known = cards.filter((card) => card !== null);
    if (known.length < cards.length) throw new IllegalMoveError('board cards must be known');
    this.#cards.dealBoard(known);
    if (LaterBoards.areDue(hand)) this.#later.deal(known, hand);
    else hand.deal(known);
  }

  #requireShowdown(position: number): void {
    const player = this.#nameOf(position);
    if (this.#hand.folded[position]) throw new IllegalMoveError(`${player} has folded`);
    if (this.#mucked.includes(position)) throw new IllegalMoveError(`${player} has mucked`);
    if (!isBettingOver(this.#hand)) {
      throw new IllegalMoveError('no hand is shown or mucked before the betting is over');
    }
  }

  #whoseTurn(): string {
    return `it is ${this.#nameOf(this.#hand.actor)}'s turn`;
  }
}
