import { boardKey, type Card, type Holding } from '../cards/card.ts';
import type { TableView } from '../table/table-view.ts';
import { type BotMemory, emptyMemory, type Learning, type Memory } from './memory.ts';

/** A pure function of a seat's cards and a few plain arguments, such as an equity calculation. */
export type CardQuery<Args extends readonly (number | string | boolean)[], Answer> = (
  hole: Holding,
  board: readonly Card[],
  ...args: Args
) => Answer;

/**
 * A holding, and the answers worked out for it so far. A deal keeps one for each position, and all
 * rotations and sweep points share it, so each equity is computed once.
 */
export class HoldingMemo {
  readonly hole: Holding;
  #answers: Map<unknown, Map<unknown, unknown>> | undefined;

  constructor(hole: Holding) {
    this.hole = hole;
  }

  answer<Args extends readonly (number | string | boolean)[], Answer>(
    query: CardQuery<Args, Answer>,
    board: readonly Card[],
    args: Args,
  ): Answer {
    this.#answers ??= new Map();
    let known = this.#answers.get(query);
    if (known === undefined) this.#answers.set(query, (known = new Map<unknown, unknown>()));
    const key = args.length === 0 ? boardKey(board) : `${boardKey(board)}|${args.join('|')}`;
    let answer = known.get(key) as Answer;
    if (answer === undefined && !known.has(key)) {
      known.set(key, (answer = query(this.hole, board, ...args)));
    }
    return answer;
  }
}

/** All that the seat to act can see. Nothing here leads to another seat's cards or to the deck. */
export class StrategyContext {
  readonly table: TableView;
  readonly position: number;
  readonly hole: Holding;
  readonly #memo: HoldingMemo;
  readonly #memory: BotMemory | undefined;

  constructor(table: TableView, memo: HoldingMemo, memory?: BotMemory) {
    this.table = table;
    this.position = table.actor;
    this.hole = memo.hole;
    this.#memo = memo;
    this.#memory = memory;
  }

  /** What the strategy that has this `learning` knows from the session's earlier hands. */
  recall<Own>(learning: Learning<Own>): Memory<Own> {
    return this.#memory?.(learning) ?? emptyMemory(learning, this.table.seats);
  }

  withMemory(memory: BotMemory): StrategyContext {
    return new StrategyContext(this.table, this.#memo, memory);
  }

  /** Runs `query` on this seat's cards, once. Declare it at module level: it is part of the key. */
  ask<Args extends readonly (number | string | boolean)[], Answer>(
    query: CardQuery<Args, Answer>,
    ...args: Args
  ): Answer {
    return this.#memo.answer(query, this.table.board, args);
  }
}
