// A person's game against bots. Nothing is kept between calls: the seed, the earlier hands and the
// person's actions settle the hand, so any worker can play it on.
import { dealCards } from '../../play/deal.ts';
import { chosenFrom, type PlayedHand, policyOf } from '../../play/play-hand.ts';
import { TableMemory } from '../../play/table-memory.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import { StrategyContext } from '../../strategy/context.ts';
import { ABSTENTION } from '../../strategy/policy.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { Action } from '../../table/action.ts';
import { handAfter, type HandRecord, lineOf } from '../../table/hand-record.ts';
import { setUpHand } from '../../table/hand-setup.ts';
import { Hand } from '../../table/hand.ts';
import { whyIllegal } from '../../table/legality.ts';
import { settle } from '../../table/pots.ts';
import { isHandOver } from '../../table/table-view.ts';
import { chairsAt } from '../plan/sessions.ts';
import type { ExplainedDecision } from '../trials/explain-hand.ts';

const STAKES = { smallBlind: 50, bigBlind: 100 };

/** It holds the person's chair in the table's memory, and is never asked. */
const PERSON = new StrategyBot('You', { isApplicable: () => false, policy: () => ABSTENTION });

export interface GameByHand {
  /** In the chairs from the person's left. */
  readonly opponents: readonly BotSpec[];
  /** Every stack at the start of every hand, in big blinds. */
  readonly depth: number;
  readonly seed: number;
}

export interface HandSoFar {
  readonly game: GameByHand;
  /** The game's finished hands, from which bots may learn. */
  readonly earlier: readonly HandRecord[];
  /** The person's actions in this hand. */
  readonly moves: readonly Action[];
}

/** Until it is over, it has neither the bots' cards nor their reasons. Amounts read as big blinds. */
export interface HandByHand {
  readonly record: HandRecord;
  /** By position. The person's chair is 0. */
  readonly chairs: readonly number[];
  /** One for each action, and none for the person's. */
  readonly decisions?: readonly (ExplainedDecision | undefined)[];
}

/** Plays until the person has a decision to make, or the hand is over. */
export function playOn(
  { game, earlier, moves }: HandSoFar,
  registry: StrategyRegistry,
): HandByHand {
  const seated = [PERSON, ...game.opponents.map((spec) => buildBot(spec, registry))];
  const chairs = chairsAt(earlier.length, seated.length);
  const bots = memoryOf(seated, game.seed, earlier).botsAt(chairs);
  const deal = dealCards(game.seed, earlier.length, seated.length);
  const stack = Math.round(game.depth * STAKES.bigBlind);
  const hand = new Hand(setUpHand(Array<number>(seated.length).fill(stack), STAKES));

  const decisions: (ExplainedDecision | undefined)[] = [];
  const waiting = [...moves];
  while (!isHandOver(hand)) {
    if (hand.phase === 'dealing') {
      hand.deal(deal.cardsDue(hand));
    } else if (bots[hand.actor] === PERSON) {
      const move = waiting.shift();
      if (move === undefined) break;
      const fault = whyIllegal(hand, move, (chips) => String(chips / STAKES.bigBlind));
      if (fault !== undefined) throw new InputError(fault);
      decisions.push(undefined);
      hand.act(move);
    } else {
      const [bot, context] = [bots[hand.actor], new StrategyContext(hand, deal.memos[hand.actor])];
      const policy = policyOf(bot, context);
      const choice = chosenFrom(policy, deal, hand);
      const beliefs = bot.learnings.length > 0 ? bot.beliefs(context) : undefined;
      decisions.push({ policy, choice, beliefs });
      hand.act(choice.action);
    }
  }

  const names = distinctNames(seated);
  const players = chairs.map((chair) => names[chair]);
  const seen = { ...lineOf(hand), players, chipsPerUnit: STAKES.bigBlind };
  if (isHandOver(hand)) {
    const { finishingStacks, rake } = settle(hand, deal.handValue);
    return { record: { ...seen, holes: deal.holes, finishingStacks, rake }, chairs, decisions };
  }
  const holes = deal.holes.map((hole, at) => (chairs[at] === 0 ? hole : ([null, null] as const)));
  return { record: { ...seen, holes, rake: 0 }, chairs };
}

function memoryOf(
  seated: readonly StrategyBot[],
  seed: number,
  earlier: readonly HandRecord[],
): TableMemory {
  const empty = TableMemory.empty(seated);
  if (seated.every(({ learnings }) => learnings.length === 0)) return empty;
  return earlier.reduce((memory, record, index) => {
    const { setup, finishingStacks = setup.stacks, rake } = record;
    const played: PlayedHand = {
      deal: dealCards(seed, index, seated.length),
      table: handAfter(record),
      choices: [],
      winnings: finishingStacks.map((stack, position) => stack - setup.stacks[position]),
      rake,
    };
    return memory.after(played, chairsAt(index, seated.length));
  }, empty);
}

function distinctNames(seated: readonly StrategyBot[]): string[] {
  return seated.map(({ name }, chair) =>
    chair > 0 && seated.some((other, at) => at !== chair && other.name === name)
      ? `${name} #${chair}`
      : name,
  );
}
