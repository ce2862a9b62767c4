import { type Card, type Holding, makeHolding, unseenCards } from '../cards/card.ts';
import { SharedBoard } from '../cards/evaluator.ts';
import { zeros } from '../math/lists.ts';
import { RandomStream, RandomTable } from '../math/random.ts';
import { HoldingMemo } from '../strategy/context.ts';
import type { Hand } from '../table/hand.ts';
import type { TableView } from '../table/table-view.ts';
import { ShowdownOdds } from './luck/showdown-odds.ts';
import { STREAM } from './streams.ts';

const BOARD_SIZE = 5;
const FRESH_DECK = unseenCards([]);

/** What a deal has in common with its other run-outs. */
interface Origin {
  readonly seed: number;
  readonly index: number;
  readonly holes: readonly Holding[];
  readonly memos: readonly HoldingMemo[];
  readonly dice: RandomTable;
}

/** `entropy` changes the random numbers behind mixed decisions, and leaves the cards alone. */
export function dealCards(seed: number, index: number, seats: number, entropy?: number): Deal {
  const stream = new RandomStream(seed, STREAM.cards, index);
  const deck = FRESH_DECK.slice();
  stream.shuffle(deck, BOARD_SIZE + 2 * seats);
  const holes: Holding[] = [];
  const memos: HoldingMemo[] = [];
  for (let next = BOARD_SIZE; holes.length < seats; next += 2) {
    const hole = makeHolding(deck[next], deck[next + 1]);
    holes.push(hole);
    memos.push(new HoldingMemo(hole));
  }
  const dice = new RandomTable(
    entropy === undefined ? stream : new RandomStream(seed, STREAM.dice, index, entropy),
  );
  return new Deal({ seed, index, holes, memos, dice }, deck.slice(0, BOARD_SIZE));
}

/**
 * All the chance in a hand: the cards by position, and the random numbers behind mixed decisions.
 * Every rotation and sweep point of a deal shares one, and with it whatever was computed from it.
 */
export class Deal {
  readonly index: number;
  readonly holes: readonly Holding[];
  readonly board: readonly Card[];
  readonly memos: readonly HoldingMemo[];
  readonly #origin: Origin;
  readonly #values: number[];
  #wholeBoard: SharedBoard | undefined;
  readonly #odds: ShowdownOdds[] = [];
  readonly #otherRunouts: Deal[] = [];
  readonly #spreadRunouts: Deal[] = [];

  constructor(origin: Origin, board: readonly Card[]) {
    this.#origin = origin;
    this.index = origin.index;
    this.holes = origin.holes;
    this.memos = origin.memos;
    this.board = board;
    this.#values = zeros(origin.holes.length);
  }

  /** A position's hand on the whole board. */
  readonly handValue = (position: number): number =>
    (this.#values[position] ||= this.#evaluate(this.holes[position]));

  cardsDue(hand: Hand): Card[] {
    const { board } = this;
    const dealt = hand.board.length;
    return dealt === 0 ? [board[0], board[1], board[2]] : [board[dealt]];
  }

  /**
   * The random number for the decision at hand. A seat acts at most once between two raises, so
   * this key is unique, and it stays put when an earlier street was played differently.
   */
  fractionFor({ actor, board, raises }: TableView): number {
    return this.#origin.dice.fractionAt((raises * 8 + board.length) * 16 + actor);
  }

  /** A stream of this deal's own. `purpose` is one of `STREAM`. */
  streamFor(purpose: number, ...keys: readonly number[]): RandomStream {
    return new RandomStream(this.#origin.seed, purpose, this.index, ...keys);
  }

  /** The same deal with other cards in one position, and a board that goes with them. */
  withHolding(position: number, memo: HoldingMemo, board: readonly Card[]): Deal {
    const holes = this.holes.with(position, memo.hole);
    return new Deal({ ...this.#origin, holes, memos: this.memos.with(position, memo) }, board);
  }

  /** Knowing this many cards of the board. */
  oddsAt(boardSize: number): ShowdownOdds {
    return (this.#odds[boardSize] ??= new ShowdownOdds(
      this.holes,
      this.board.slice(0, boardSize),
      boardSize === 0 ? this.streamFor(STREAM.preflopOdds) : undefined,
    ));
  }

  /** The same deal with the board after its first `kept` cards drawn anew, for the nth time. */
  withOtherCards(kept: number, nth: number): Deal {
    return (this.#otherRunouts[nth * BOARD_SIZE + kept] ??= this.#redeal(kept, nth));
  }

  /**
   * The same with the next card so many eighths of the unseen cards further on, and with new random
   * numbers for decisions. Each such card is as likely as the real one, but they cannot all be high or low.
   */
  withCardMovedOn(kept: number, eighths: number): Deal {
    return (this.#spreadRunouts[eighths * BOARD_SIZE + kept] ??= this.#moveOn(kept, eighths));
  }

  #moveOn(kept: number, eighths: number): Deal {
    const known = this.board.slice(0, kept);
    const deck = unseenCards(known.concat(...this.holes));
    const place = deck.indexOf(this.board[kept]) + Math.round((eighths * deck.length) / 8);
    known.push(...deck.splice(place % deck.length, 1));
    const stream = this.streamFor(STREAM.spreadCards, ...known);
    stream.shuffle(deck, BOARD_SIZE - known.length);
    const board = known.concat(deck).slice(0, BOARD_SIZE);
    return new Deal({ ...this.#origin, dice: new RandomTable(stream) }, board);
  }

  #evaluate(hole: Holding): number {
    return (this.#wholeBoard ??= new SharedBoard(this.board)).valueWith(hole[0], hole[1]);
  }

  #redeal(kept: number, nth: number): Deal {
    const known = this.board.slice(0, kept);
    const deck = unseenCards(known.concat(...this.holes));
    this.streamFor(STREAM.otherCards, nth, ...known).shuffle(deck, BOARD_SIZE - kept);
    return new Deal(this.#origin, known.concat(deck.slice(0, BOARD_SIZE - kept)));
  }
}
