import { makeHolding, unseenCards } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { HoldingMemo, StrategyContext } from '../../strategy/context.ts';
import { probabilityOf } from '../../strategy/policy.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { Hand } from '../../table/hand.ts';
import { DealNode } from '../deal-node.ts';
import type { Deal } from '../deal.ts';
import { type PlayedHand, policyOf } from '../play-hand.ts';
import { STREAM } from '../streams.ts';
import { expectedWinnings } from './expected-winnings.ts';
import type { LuckMethod } from './luck-method.ts';

/** The work grows with the pot, as the variance does. */
const DRAWS_PER_BIG_BLIND = 3;
const MOST_DRAWS = 200;

/**
 * The place in a hand where a point parts from the reference, and what it gains from there on.
 *
 * Most of what is left to chance then is what the opponent happens to hold. So other holdings are
 * drawn for it, and each is kept with the probability that it would have been played the same way.
 * Those that are kept are distributed just as the real one is, and the gain is averaged over all.
 */
export class Fork {
  readonly #starts: readonly { readonly node: DealNode; readonly deal: Deal }[];
  readonly #method: LuckMethod;
  readonly #reference: readonly number[];

  /** `isSwept` marks the positions whose cards had a part in where the fork is. They stay as dealt. */
  constructor(
    root: DealNode,
    played: PlayedHand,
    actionIndex: number,
    bots: readonly StrategyBot[],
    isSwept: readonly boolean[],
    method: LuckMethod,
  ) {
    this.#method = method;
    const { deal, choices } = played;
    let node = root;
    const before: Hand[] = [];
    while (node.hand.phase === 'dealing' || node.hand.actions.length < actionIndex) {
      if (node.hand.phase === 'dealing') {
        node = node.dealt(deal);
      } else {
        before.push(node.hand);
        node = node.after(choices[node.hand.actions.length].action);
      }
    }
    const { hand } = node;
    const latest = hand.actions.findLast(
      ({ position }) => !hand.folded[position] && !isSwept[position],
    );
    const turns = before.filter(({ actor }) => actor === latest?.position);
    const others = latest ? likeDeals(played, hand, turns, bots[latest.position]) : [];
    this.#starts = [
      { node, deal },
      ...others.map((other) => ({ node: new DealNode(hand, other.memos), deal: other })),
    ];
    this.#reference = this.#winningsWith(bots);
  }

  /** By position, if these bots take the hand over from here. */
  gainWith(bots: readonly StrategyBot[]): number[] {
    return this.#winningsWith(bots).map((chips, position) => chips - this.#reference[position]);
  }

  #winningsWith(bots: readonly StrategyBot[]): number[] {
    const each = this.#starts.map(({ node, deal }) =>
      expectedWinnings(node, deal, bots, this.#method),
    );
    return bots.map((_, position) => sum(each.map((chips) => chips[position])) / each.length);
  }
}

/** Deals in which the seat that acted at `turns` holds other cards, and `hand` still comes about. */
function likeDeals(
  { deal, choices }: PlayedHand,
  hand: Hand,
  turns: readonly Hand[],
  bot: StrategyBot,
): Deal[] {
  const [{ actor }] = turns;
  const random = deal.streamFor(STREAM.otherHoldings, hand.actions.length);
  const others = deal.holes.filter((_, position) => position !== actor);
  const deck = unseenCards(hand.board.concat(...others));
  const draws = Math.min(MOST_DRAWS, (DRAWS_PER_BIG_BLIND * hand.pot) / hand.setup.bigBlind);
  const deals: Deal[] = [];
  for (let draw = 0; draw < draws; draw++) {
    random.shuffle(deck, 2 + deal.board.length - hand.board.length);
    const memo = new HoldingMemo(makeHolding(deck[0], deck[1]));
    const playsAlike = turns.every((turn) => {
      const policy = policyOf(bot, new StrategyContext(turn, memo));
      return random.nextFraction() < probabilityOf(policy, choices[turn.actions.length].action);
    });
    if (!playsAlike) continue;
    const board = [...hand.board, ...deck.slice(2)].slice(0, deal.board.length);
    deals.push(deal.withHolding(actor, memo, board));
  }
  return deals;
}
