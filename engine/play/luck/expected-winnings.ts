import { clamp } from '../../math/portable.ts';
import { StrategyContext } from '../../strategy/context.ts';
import type { Choice } from '../../strategy/policy.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import { type Action, aggressionOf } from '../../table/action.ts';
import type { Hand } from '../../table/hand.ts';
import { buildPots, type Pot, settle } from '../../table/pots.ts';
import { isBettingOver } from '../../table/table-view.ts';
import type { Deal } from '../deal.ts';
import { chosenFrom, policyOf } from '../play-hand.ts';
import type { ShowdownOdds } from './showdown-odds.ts';

/**
 * An estimate of what each position wins from a point in a hand: it has the mean of the real result
 * and much less of its luck. Every policy is known, so chance can be averaged out in three ways.
 *
 * - At a mixed decision, each action is played out and weighted by its probability.
 * - When cards fall, the change in showdown odds times the pot is subtracted. The pot is fixed
 *   before they fall, so that term averages zero. Once the betting is over it gives all-in EV.
 * - Large pots, which hold most of the variance, are also played on with other cards.
 *
 * Whether a line branches depends only on its past, so the constants below set the cost and the
 * variance, and cannot cause a bias.
 */

/** A line with less weight than this is played to its end without branching again. */
const LEAST_WEIGHT_TO_BRANCH = 0.1;

/** A line gets one set of cards for each so many big blinds of its weighted pot. */
const BIG_BLINDS_PER_RUNOUT = 8;
const MOST_RUNOUTS = 4;

/** With betting still to come, a card is worth a little more than the present pot. */
const POT_GROWTH = 1.2;

/** A power of two, so that results add exactly and equal play scores exactly equal. */
const STEPS_PER_CHIP = 256;

const FULL_BOARD = 5;

/** `hand` is used up. If these bots have played it on this deal, their `choices` save asking again. */
export function expectedWinnings(
  hand: Hand,
  deal: Deal,
  bots: readonly StrategyBot[],
  choices?: readonly Choice[],
): number[] {
  const average = new LineAverage(bots);
  average.follow(hand, deal, 1, choices);
  return roundKeepingTotal(average.winnings);
}

/** For a hand whose policies are unknown: only the second way, along the line that was played. */
export function winningsWithoutCardLuck(
  hand: Hand,
  deal: Deal,
  actions: readonly Action[],
): number[] {
  const average = new LineAverage([], hand.seats);
  average.followPlayed(hand, deal, actions);
  return roundKeepingTotal(average.winnings);
}

class LineAverage {
  readonly winnings: Float64Array;
  readonly #bots: readonly StrategyBot[];

  constructor(bots: readonly StrategyBot[], seats = bots.length) {
    this.#bots = bots;
    this.winnings = new Float64Array(seats);
  }

  followPlayed(hand: Hand, deal: Deal, actions: readonly Action[]): void {
    for (;;) {
      while (hand.phase === 'betting') hand.act(actions[hand.actions.length]);
      if (isBettingOver(hand)) return this.#finish(hand, deal, 1);
      const [pots, before] = [buildPots(hand), deal.oddsAt(hand.board.length)];
      hand.deal(deal.cardsDue(hand));
      this.#removeLuck(pots, before, deal.oddsAt(hand.board.length), POT_GROWTH);
    }
  }

  /** `known` is given only on the line that was really played. */
  follow(hand: Hand, deal: Deal, weight: number, known?: readonly Choice[]): void {
    while (hand.phase === 'betting') {
      const real = known?.[hand.actions.length];
      if (real !== undefined && (real.probability === 1 || weight < LEAST_WEIGHT_TO_BRANCH)) {
        hand.act(real.action);
        continue;
      }
      const context = new StrategyContext(hand, deal.memos[hand.actor]);
      const policy = policyOf(this.#bots[hand.actor], context);
      if (policy.length > 1 && weight >= LEAST_WEIGHT_TO_BRANCH) {
        for (let at = 0; at < policy.length; at++) {
          const { action, probability } = policy[at];
          const line = hand.clone();
          line.act(action);
          const isReal = real !== undefined && aggressionOf(real.action) === aggressionOf(action);
          this.follow(line, deal, weight * probability, isReal ? known : undefined);
        }
        return;
      }
      hand.act(chosenFrom(policy, deal, hand).action);
    }
    if (isBettingOver(hand)) this.#finish(hand, deal, weight);
    else this.#dealStreet(hand, deal, weight, known);
  }

  #dealStreet(hand: Hand, deal: Deal, weight: number, known?: readonly Choice[]): void {
    const dealt = hand.board.length;
    const pots = buildPots(hand);
    const runouts = runoutsFor(hand, weight);
    for (let runout = runouts - 1; runout >= 0; runout--) {
      const cards = runout === 0 ? deal : deal.withOtherCards(dealt, runout);
      const line = runout === 0 ? hand : hand.clone();
      line.deal(cards.cardsDue(line));
      const before = deal.oddsAt(dealt);
      const after = cards.oddsAt(line.board.length);
      this.#removeLuck(pots, before, after, (POT_GROWTH * weight) / runouts);
      this.follow(line, cards, weight / runouts, runout === 0 ? known : undefined);
    }
  }

  #finish(hand: Hand, deal: Deal, weight: number): void {
    const dealt = hand.board.length;
    if (hand.phase === 'dealing') {
      while (hand.board.length < FULL_BOARD) hand.deal(deal.cardsDue(hand));
      this.#removeLuck(buildPots(hand), deal.oddsAt(dealt), deal.oddsAt(FULL_BOARD), weight);
    }
    const { finishingStacks } = settle(hand, deal.handValue);
    for (let position = 0; position < hand.seats; position++) {
      this.winnings[position] += weight * (finishingStacks[position] - hand.setup.stacks[position]);
    }
  }

  #removeLuck(pots: Pot[], before: ShowdownOdds, after: ShowdownOdds, factor: number): void {
    for (let pot = 0; pot < pots.length; pot++) {
      const { chips, contenders } = pots[pot];
      if (contenders.length === 1) continue;
      const sharesBefore = before.shares(contenders);
      const sharesAfter = after.shares(contenders);
      for (let at = 0; at < contenders.length; at++) {
        this.winnings[contenders[at]] -= factor * chips * (sharesAfter[at] - sharesBefore[at]);
      }
    }
  }
}

function runoutsFor({ pot, setup }: Hand, weight: number): number {
  if (weight < LEAST_WEIGHT_TO_BRANCH) return 1;
  const earned = Math.floor((weight * pot) / (BIG_BLINDS_PER_RUNOUT * setup.bigBlind));
  return clamp(earned, 1, MOST_RUNOUTS);
}

/** Rounds the running total, not each value, so that what summed to zero still does. */
export function roundKeepingTotal(values: ArrayLike<number>): number[] {
  const rounded: number[] = [];
  let total = 0;
  let previous = 0;
  for (let at = 0; at < values.length; at++) {
    total += values[at];
    const roundedTotal = Math.round(total * STEPS_PER_CHIP) / STEPS_PER_CHIP;
    rounded.push(roundedTotal - previous);
    previous = roundedTotal;
  }
  return rounded;
}
