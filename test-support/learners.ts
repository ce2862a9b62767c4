// Cheap strategies that learn, and ways to look into their memories.
import { evaluate } from '../engine/cards/evaluator.ts';
import { unseenCards, type Holding, makeHolding } from '../engine/cards/card.ts';
import type { PlayedHand } from '../engine/play/play-hand.ts';
import type { TableMemory } from '../engine/play/table-memory.ts';
import type { BotSpec } from '../engine/strategy/bot-spec.ts';
import { HoldingMemo, StrategyContext } from '../engine/strategy/context.ts';
import type { Learning } from '../engine/strategy/memory.ts';
import { always } from '../engine/strategy/policy.ts';
import { defineStrategy, type StrategyRegistry } from '../engine/strategy/registry.ts';
import { StrategyBot } from '../engine/strategy/strategy-bot.ts';
import { CALL, FOLD, raiseTo } from '../engine/table/action.ts';
import type { ObservedHand } from '../engine/table/observed-hand.ts';
import { toyBot, toyRegistry } from './strategies.ts';

const toy = toyRegistry().get('toy');

const NET_CHIPS: Learning<number> = {
  empty: 0,
  observe: (own, { winnings, position }) => own + winnings[position],
};

/** One bad hand can colour its whole session, so its hands are far from independent. */
const moody = defineStrategy({
  type: 'moody',
  summary: 'Bluffs only while it is behind, and calls more against a player who often raises.',
  learns: true,
  parameters: toy.parameters,
  create(values, dataOf) {
    const calm = toy.create(values, dataOf);
    const ahead = toy.create({ ...values, bluff: 0 }, dataOf);
    const wary = toy.create({ ...values, call_above: 0.2 }, dataOf);
    return {
      learning: NET_CHIPS,
      isApplicable: () => true,
      policy(context) {
        const memory = context.recall(NET_CHIPS);
        if (memory.own >= 0) return ahead.policy(context);
        const { times, chances } = memory.statsAt(Math.max(0, context.table.aggressor)).pfr;
        return (times > 0.3 * chances ? wary : calm).policy(context);
      },
    };
  },
});

/** By flop and one player's cards, the other player's. */
const SHOWDOWNS: Learning<Readonly<Record<string, Holding>>> = {
  empty: {},
  observe: (own, { board, shown: [one, other] }) =>
    one && other ? { ...own, [keyOf(board, one)]: other, [keyOf(board, other)]: one } : own,
};

const keyOf = (board: readonly number[], hole: Holding): string => [board.slice(0, 3), hole].join();

const cheat = defineStrategy({
  type: 'cheat',
  summary: 'Calls down heads-up, but plays the river perfectly in a deal that it has seen before.',
  learns: true,
  parameters: toy.parameters,
  create: () => ({
    learning: SHOWDOWNS,
    isApplicable: () => true,
    policy(context) {
      const { board, maxRaiseTo } = context.table;
      const known = context.recall(SHOWDOWNS).own[keyOf(board, context.hole)] as
        Holding | undefined;
      if (known === undefined || board.length < 5) return always(CALL, 'call');
      const isAhead = evaluate([...board, ...context.hole]) > evaluate([...board, ...known]);
      return always(isAhead ? raiseTo(maxRaiseTo) : FOLD, 'recalled');
    },
  }),
});

export function withLearners(registry: StrategyRegistry = toyRegistry()): StrategyRegistry {
  registry.register(moody);
  registry.register(cheat);
  return registry;
}

/** With the toy strategy's parameters and id. */
export function learnerBot(
  type: 'moody' | 'cheat',
  params: Record<string, number> = {},
  name: string = type,
): BotSpec {
  const bot = toyBot(params, name);
  return { ...bot, strategies: [{ ...bot.strategies[0], type }] } as BotSpec;
}

/** Keeps all that it is ever shown. */
export const DIARY: Learning<readonly ObservedHand[]> = {
  empty: [],
  observe: (own, hand) => [...own, hand],
};

/** A bot that learns in these ways, and whose rule is all that it recalls. It cannot play a hand. */
export function witnessOf(learnings: readonly Learning[]): StrategyBot {
  const policy = (context: StrategyContext): ReturnType<typeof always> => {
    const recalled = learnings.map((learning) => {
      const memory = context.recall(learning);
      return [memory, memory.players.map((_, position) => memory.statsAt(position))];
    });
    return always(CALL, JSON.stringify(recalled));
  };
  return new StrategyBot('Witness', { isApplicable: () => true, policy }, undefined, learnings);
}

/** What the witness in a position recalls after one more hand. */
export function testimonyAfter(
  memory: TableMemory,
  played: PlayedHand,
  players: readonly number[],
  position: number,
): string {
  const witness = memory.after(played, players).botsAt(players)[position];
  return witness.policy(new StrategyContext(played.table, new HoldingMemo([1, 0])))[0].rule;
}

/** The same hand, but with other cards wherever the player in `position` could not see them. */
export function withUnseenChanged(played: PlayedHand, position: number): PlayedHand {
  const { table, deal } = played;
  const deck = unseenCards(deal.board.concat(...deal.holes));
  const board = [...table.board, ...deck.splice(0, deal.board.length - table.board.length)];
  const isHidden = (other: number): boolean =>
    other !== position && (table.folded[other] || table.activePlayers < 2);
  const changed = deal.holes.reduce((so, hole, other) => {
    const [first, second] = isHidden(other) ? deck.splice(0, 2) : hole;
    return so.withHolding(other, new HoldingMemo(makeHolding(first, second)), board);
  }, deal);
  return { ...played, deal: changed };
}
