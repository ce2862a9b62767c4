import type { Card, Holding } from '../../../engine/cards/card.ts';
import { type CardQuery, HoldingMemo, StrategyContext } from '../../../engine/strategy/context.ts';
import type { Learning, Memory } from '../../../engine/strategy/memory.ts';
import { privateMemory } from './guarded-learning.ts';
import { copyOfTable } from './table-copies.ts';

type Arguments = readonly (number | string | boolean)[];

/**
 * A decision as a plug-in sees it. Bundled strategies read the live hand, because the compiler keeps
 * them from writing to it. A plug-in gets copies, so whatever it does to them stays its own.
 */
export class PrivateContext extends StrategyContext {
  readonly #live: StrategyContext;
  readonly #type: string;
  readonly #learning: Learning | undefined;

  /** `learning` is the guarded one, which is what the engine knows the strategy's memory by. */
  constructor(live: StrategyContext, type: string, learning?: Learning) {
    super(copyOfTable(live.table), new HoldingMemo([live.hole[0], live.hole[1]]));
    this.#live = live;
    this.#type = type;
    this.#learning = learning;
  }

  /** The decision itself, for a strategy that the plug-in asks in turn. */
  static liveOf(given: unknown): StrategyContext {
    if (given instanceof PrivateContext) return given.#live;
    throw new Error('another strategy must be asked with the very context that yours was given');
  }

  override recall<Own>(): Memory<Own> {
    if (this.#learning === undefined) {
      throw new Error(`"${this.#type}" recalls, so register it with learns: true`);
    }
    return privateMemory(this.#live.recall(this.#learning as Learning<Own>), this.#type);
  }

  override ask<Args extends Arguments, Answer>(
    query: CardQuery<Args, Answer>,
    ...args: Args
  ): Answer {
    return this.#live.ask(onCopies(query), ...args);
  }
}

/** A query is part of the key of its answers, so each has one stand-in. */
const standIns = new WeakMap<object, unknown>();

function onCopies<Args extends Arguments, Answer>(
  query: CardQuery<Args, Answer>,
): CardQuery<Args, Answer> {
  if (typeof query !== 'function') throw new Error('the first argument of ask must be a function');
  if (!standIns.has(query)) {
    standIns.set(query, (hole: Holding, board: readonly Card[], ...args: Args) =>
      query([hole[0], hole[1]], board.slice(), ...args),
    );
  }
  return standIns.get(query) as CardQuery<Args, Answer>;
}
