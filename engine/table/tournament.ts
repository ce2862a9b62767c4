import { sum } from '../math/sum.ts';
import {
  bigBlindPosition,
  setUpHand,
  setUpWithoutSmallBlind,
  type HandSetup,
} from './hand-setup.ts';
import { checkRules, levelAt, type TournamentRules } from './tournament-rules.ts';

export interface TournamentHand {
  /** From 0, as is the level. */
  readonly index: number;
  readonly level: number;
  readonly setup: HandSetup;
  /** By position, the seat that plays it. */
  readonly seats: readonly number[];
}

/** Lists are by seat. */
export interface Standings {
  /** From 1, or 0 for a seat that is still playing. Seats that tie all have the better place. */
  readonly places: readonly number[];
  readonly prizes: readonly number[];
}

/**
 * One tournament, as a state machine that its caller steps with `nextHand` and `finishHand`. Seats
 * are numbered clockwise, and in the first hand each plays the position of its own number.
 *
 * The big blind moves on to the next player every hand, and the small blind and the button are the
 * players before it. So no blind is dead, and nobody misses the big blind or takes it twice running,
 * not even at the change to heads-up. With a dead button, the small blind of a big blind who has
 * just busted is dead instead, so nobody posts the small blind twice running either.
 */
export class Tournament implements Standings {
  readonly rules: TournamentRules;
  /** By seat. */
  readonly stacks: number[];
  readonly places: number[];
  readonly prizes: number[];
  #handsPlayed = 0;
  #bigBlindSeat: number;
  #isSmallBlindDead = false;

  constructor(rules: TournamentRules) {
    checkRules(rules);
    this.rules = rules;
    this.stacks = Array.from({ length: rules.entrants }, () => rules.stack);
    this.places = this.stacks.map(() => 0);
    this.prizes = this.stacks.map(() => 0);
    this.#bigBlindSeat = bigBlindPosition(rules.entrants);
  }

  get handsPlayed(): number {
    return this.#handsPlayed;
  }

  get isOver(): boolean {
    return !this.places.includes(0);
  }

  /** An independent tournament in the same state, from which to try other play. */
  clone(): Tournament {
    const copy = Object.assign(new Tournament(this.rules), {
      stacks: this.stacks.slice(),
      places: this.places.slice(),
      prizes: this.prizes.slice(),
    });
    copy.#handsPlayed = this.#handsPlayed;
    copy.#bigBlindSeat = this.#bigBlindSeat;
    copy.#isSmallBlindDead = this.#isSmallBlindDead;
    return copy;
  }

  /** The same hand until `finishHand` is called. */
  nextHand(): TournamentHand {
    const { entrants, payouts } = this.rules;
    const seats = this.#seatsByPosition();
    const { index: level, stakes } = levelAt(this.rules, this.#handsPlayed);
    const stacks = seats.map((seat) => this.stacks[seat]);
    const tournament = { payouts: payouts.slice(0, seats.length), entrants };
    const setUp = this.#isSmallBlindDead ? setUpWithoutSmallBlind : setUpHand;
    const setup = { ...setUp(stacks, stakes), tournament };
    return { index: this.#handsPlayed, level, setup, seats };
  }

  /** Takes the stacks by position, as `settle` gives them. */
  finishHand(finishingStacks: readonly number[]): void {
    const seats = this.#seatsByPosition();
    const isWhole = finishingStacks.every((chips) => Number.isInteger(chips) && chips >= 0);
    const isConserved = sum(finishingStacks) === sum(this.stacks);
    if (finishingStacks.length !== seats.length || !isWhole || !isConserved) {
      throw new Error(`A hand of this tournament cannot end with ${finishingStacks.join(', ')}.`);
    }
    const busted = seats.filter((_, position) => finishingStacks[position] === 0);
    this.#eliminate(busted, seats.length - busted.length);
    seats.forEach((seat, position) => (this.stacks[seat] = finishingStacks[position]));
    const survivors = this.#playersFrom(this.#bigBlindSeat + 1);
    if (survivors.length === 1) this.#eliminate(survivors, 0);
    this.#isSmallBlindDead =
      this.rules.hasDeadButton === true &&
      survivors.length > 2 &&
      busted.includes(this.#bigBlindSeat);
    this.#bigBlindSeat = survivors[0];
    this.#handsPlayed++;
  }

  /** Who began the hand with more places higher. Equal stacks share the prizes for their places. */
  #eliminate(busted: readonly number[], survivors: number): void {
    for (const seat of busted) {
      const leads = busted.map((other) => this.stacks[other] - this.stacks[seat]);
      const above = survivors + leads.filter((lead) => lead > 0).length;
      const tied = leads.filter((lead) => lead === 0).length;
      this.places[seat] = above + 1;
      this.prizes[seat] = sum(this.rules.payouts.slice(above, above + tied)) / tied;
    }
  }

  #seatsByPosition(): number[] {
    if (this.isOver) throw new Error('The tournament is over.');
    const seats = this.#playersFrom(this.#bigBlindSeat);
    if (this.#isSmallBlindDead) return seats;
    return [...seats.splice(seats.length - bigBlindPosition(seats.length)), ...seats];
  }

  /** The seats with chips, clockwise from this one. */
  #playersFrom(first: number): number[] {
    const { stacks } = this;
    return stacks
      .map((_, step) => (first + step) % stacks.length)
      .filter((seat) => stacks[seat] > 0);
  }
}
