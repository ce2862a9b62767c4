import { zeros } from '../../math/lists.ts';
import { clamp } from '../../math/portable.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { Action } from '../../table/action.ts';
import type { Hand } from '../../table/hand.ts';
import type { Pot } from '../../table/pots.ts';
import { isBettingOver } from '../../table/table-view.ts';
import type { Deal } from '../deal.ts';
import type { DealNode } from '../deal-node.ts';
import { chosenFrom } from '../play-hand.ts';
import { LUCK_METHODS, type LuckMethod } from './luck-method.ts';
import type { ShowdownOdds } from './showdown-odds.ts';

/**
 * An estimate of what each position wins from a point in a hand: it has the mean of the real result
 * and much less of its luck. Every policy is known, so chance can be averaged out in three ways.
 *
 * - At a mixed decision, each action is played out and weighted by its probability.
 * - When cards fall, the change in showdown odds times the pot is subtracted. The pot is fixed
 *   before they fall, so that term averages zero. Once the betting is over it gives all-in EV.
 * - Large pots, which hold most of the variance, are also played on with other cards.
 */

/** A mixed decision branches in a line with this weight, or with so much in its weighted pot. */
const WEIGHT_TO_BRANCH = 0.1;
const BIG_BLINDS_TO_BRANCH = 4;

/** With betting still to come, a card is worth a little more than the present pot. */
const POT_GROWTH = 1.2;

/** A power of two, so that results add exactly and equal play scores exactly equal. */
const STEPS_PER_CHIP = 256;

const FULL_BOARD = 5;

export function expectedWinnings(
  node: DealNode,
  deal: Deal,
  bots: readonly StrategyBot[],
  method: LuckMethod,
): number[] {
  const average = new LineAverage(bots, method);
  average.follow(node, deal, 1);
  return roundKeepingTotal(average.winnings);
}

/** For a hand whose policies are unknown: only the second way, along the line that was played. */
export function winningsWithoutCardLuck(
  root: DealNode,
  deal: Deal,
  actions: readonly Action[],
): number[] {
  const average = new LineAverage([], LUCK_METHODS.quick, root.hand.seats);
  average.followPlayed(root, deal, actions);
  return roundKeepingTotal(average.winnings);
}

class LineAverage {
  readonly winnings: number[];
  readonly #bots: readonly StrategyBot[];
  readonly #method: LuckMethod;

  constructor(bots: readonly StrategyBot[], method: LuckMethod, seats = bots.length) {
    this.#method = method;
    this.#bots = bots;
    this.winnings = zeros(seats);
  }

  followPlayed(node: DealNode, deal: Deal, actions: readonly Action[]): void {
    for (;;) {
      while (node.hand.phase === 'betting') node = node.after(actions[node.hand.actions.length]);
      if (isBettingOver(node.hand)) return this.#finish(node, deal, 1);
      const { pots, hand } = node;
      node = node.dealt(deal);
      const after = deal.oddsAt(node.hand.board.length);
      this.#removeLuck(pots, deal.oddsAt(hand.board.length), after, POT_GROWTH);
    }
  }

  follow(node: DealNode, deal: Deal, weight: number): void {
    while (node.hand.phase === 'betting') {
      const policy = node.policyOf(this.#bots[node.hand.actor]);
      if (policy.length > 1 && mayBranch(node.hand, weight, this.#method)) {
        for (let at = 0; at < policy.length; at++) {
          this.follow(node.after(policy[at].action), deal, weight * policy[at].probability);
        }
        return;
      }
      node = node.after(chosenFrom(policy, deal, node.hand).action);
    }
    if (isBettingOver(node.hand)) this.#finish(node, deal, weight);
    else this.#dealStreet(node, deal, weight);
  }

  #dealStreet(node: DealNode, deal: Deal, weight: number): void {
    const dealt = node.hand.board.length;
    const runouts = runoutsFor(node.hand, weight, this.#method);
    for (let runout = runouts - 1; runout >= 0; runout--) {
      const cards = runout === 0 ? deal : this.#otherCards(deal, dealt, runout, runouts);
      const next = node.dealt(cards);
      const before = deal.oddsAt(dealt);
      const after = cards.oddsAt(next.hand.board.length);
      this.#removeLuck(node.pots, before, after, (POT_GROWTH * weight) / runouts);
      this.follow(next, cards, weight / runouts);
    }
  }

  #otherCards(deal: Deal, dealt: number, nth: number, runouts: number): Deal {
    if (dealt === 0 || !this.#method.spreadsCards) return deal.withOtherCards(dealt, nth);
    return deal.withCardMovedOn(dealt, (8 * nth) / runouts);
  }

  #finish(node: DealNode, deal: Deal, weight: number): void {
    const dealt = node.hand.board.length;
    if (node.hand.phase === 'dealing') {
      while (node.hand.board.length < FULL_BOARD) node = node.dealt(deal);
      this.#removeLuck(node.pots, deal.oddsAt(dealt), deal.oddsAt(FULL_BOARD), weight);
    }
    const { winnings } = node.payoutOn(deal);
    for (let position = 0; position < winnings.length; position++) {
      this.winnings[position] += weight * winnings[position];
    }
  }

  #removeLuck(
    pots: readonly Pot[],
    before: ShowdownOdds,
    after: ShowdownOdds,
    factor: number,
  ): void {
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

function mayBranch({ pot, setup }: Hand, weight: number, { leastWeight }: LuckMethod): boolean {
  if (weight >= WEIGHT_TO_BRANCH) return true;
  return weight >= leastWeight && weight * pot >= BIG_BLINDS_TO_BRANCH * setup.bigBlind;
}

function runoutsFor({ pot, setup, board }: Hand, weight: number, method: LuckMethod): number {
  if (weight < method.leastWeight) return 1;
  const earned = Math.floor((weight * pot) / (method.potPerRunout * setup.bigBlind));
  const runouts = clamp(earned, 1, method.mostRunouts);
  // In powers of two, lines with different pots still meet the same cards and share their work.
  return method.spreadsCards && board.length > 0 ? 1 << (31 - Math.clz32(runouts)) : runouts;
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
