import { clamp } from '../math/portable.ts';
import type { HandRange } from '../ranges/hand-range.ts';
import { aggressionOf, CALL, FOLD, raiseTo } from '../table/action.ts';
import { isLegalRaise } from '../table/legality.ts';
import type { TableView } from '../table/table-view.ts';
import type { Belief } from './beliefs.ts';
import type { StrategyContext } from './context.ts';
import type { BotMemory, Learning } from './memory.ts';
import { mapGroups, oneByOne, type Policies } from './policies.ts';
import { type Choice, type Policy, PROBABILITY_TOLERANCE } from './policy.ts';
import type { ContextOf, Strategy } from './strategy.ts';
import { chanceToAbstain } from './voting.ts';

/** The rule behind a check or fold that no strategy chose. */
export const NO_STRATEGY_RULE = 'no_applicable_strategy';

/** Seats a strategy: whatever it answers becomes a complete distribution over legal actions. */
export class StrategyBot {
  readonly name: string;
  /** Those of all its strategies that learn. */
  readonly learnings: readonly Learning[];
  readonly #strategy: Strategy;
  readonly #onAsked: (() => void) | undefined;
  #memory: BotMemory | undefined;

  constructor(
    name: string,
    strategy: Strategy,
    onAsked?: () => void,
    learnings: readonly Learning[] = strategy.learning ? [strategy.learning] : [],
  ) {
    this.name = name;
    this.learnings = learnings;
    this.#strategy = strategy;
    this.#onAsked = onAsked;
  }

  /** The same bot, knowing this. It is as pure as any, so whatever asks bots can ask it. */
  withMemory(memory: BotMemory): StrategyBot {
    const bot = new StrategyBot(this.name, this.#strategy, this.#onAsked, this.learnings);
    bot.#memory = memory;
    return bot;
  }

  /**
   * Choices run from passive to aggressive. Two similar bots that are sampled with the same random
   * number then act alike as often as they can, which is what makes paired differences small.
   */
  policy(context: StrategyContext): Policy {
    this.#onAsked?.();
    return playable(this.#strategy.policy(this.#informed(context)), context.table);
  }

  /** What `policy` gives for each of the combos, none of which may have a card of the board. */
  policies(
    table: TableView,
    combos: Uint16Array,
    contextOf: ContextOf,
    withReasons = false,
  ): Policies {
    this.#onAsked?.();
    // A whole range can take long, so each holding that is looked at counts as a question.
    const asking: ContextOf = (combo) => {
      this.#onAsked?.();
      return this.#informed(contextOf(combo));
    };
    const wanted =
      this.#strategy.policies?.(table, combos, asking, withReasons) ??
      oneByOne(combos, (combo) => this.#strategy.policy(asking(combo)));
    return mapGroups(wanted, (policy) => playable(policy, table));
  }

  /** What the bot takes its main opponent to hold, if it thinks in ranges at this point. */
  assumedRange(context: StrategyContext): HandRange | undefined {
    return this.#strategy.assumedRange?.(this.#informed(context));
  }

  beliefs(context: StrategyContext): readonly Belief[] | undefined {
    return this.#strategy.beliefs?.(this.#informed(context));
  }

  #informed(context: StrategyContext): StrategyContext {
    return this.#memory === undefined ? context : context.withMemory(this.#memory);
  }
}

function playable(wanted: Policy, table: TableView): Policy {
  return isPlayable(wanted, table) ? wanted : madePlayable(wanted, table);
}

/** Complete, legal and in order. That is true of nearly every policy, which then needs no copy. */
function isPlayable(policy: Policy, table: TableView): boolean {
  let total = 0;
  let lowestRaise = 0;
  let hasCall = false;
  for (let at = 0; at < policy.length; at++) {
    const { action, probability } = policy[at];
    total += probability;
    if (action.kind === 'raise') {
      const { to } = action;
      if (to < lowestRaise || !isLegalRaise(table, to)) return false;
      lowestRaise = to;
    } else {
      if (lowestRaise > 0) return false;
      if (action.kind === 'call') hasCall = true;
      else if (hasCall || table.toCall === 0) return false;
    }
  }
  return 1 - total <= PROBABILITY_TOLERANCE;
}

function madePlayable(wanted: Policy, table: TableView): Policy {
  const choices: Choice[] = [];
  for (const choice of wanted) choices.push(makeLegal(choice, table));
  const probability = chanceToAbstain(wanted);
  if (probability > 0) {
    choices.push(makeLegal({ action: FOLD, probability, rule: NO_STRATEGY_RULE }, table));
  }
  return choices.sort(byAggression);
}

function makeLegal(choice: Choice, table: TableView): Choice {
  const { action } = choice;
  if (action.kind === 'call') return choice;
  if (action.kind === 'fold') return table.toCall === 0 ? { ...choice, action: CALL } : choice;
  if (!table.canRaise) return { ...choice, action: CALL, clamped: true };
  const rounded = Math.round(action.to);
  const legal = clamp(rounded, table.minRaiseTo, table.maxRaiseTo);
  if (legal === action.to) return choice;
  return { ...choice, action: raiseTo(legal), clamped: legal !== rounded };
}

function byAggression(one: Choice, other: Choice): number {
  return aggressionOf(one.action) - aggressionOf(other.action);
}
