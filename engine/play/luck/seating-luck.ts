import { zeros } from '../../math/lists.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import type { DealNode } from '../deal-node.ts';
import type { Deal } from '../deal.ts';
import { STREAM } from '../streams.ts';
import { expectedWinnings } from './expected-winnings.ts';
import type { LuckMethod } from './luck-method.ts';

/**
 * The rotations of a deal give each player every holding, but not against every opponent. So the
 * deal is also played with the players in other orders, which are as likely as the real one if that
 * was shuffled. They come in mirrored pairs, in which two players meet with each other's cards.
 *
 * The result is by place in `circle`, and then by position.
 */
export function winningsOverSeatings(
  root: DealNode,
  deal: Deal,
  circle: readonly StrategyBot[],
  method: LuckMethod,
): number[][] {
  const seats = circle.length;
  const means = circle.map(() => zeros(seats));
  const known = new Map<string, readonly number[]>();
  for (const order of ordersOf(deal, seats, method.seatings)) {
    for (let rotation = 0; rotation < seats; rotation++) {
      const places = order.map((_, position) => order[(rotation + position) % seats]);
      const bots = places.map((place) => circle[place]);
      const key = bots.map((bot) => circle.indexOf(bot)).join('');
      const winnings = known.get(key) ?? expectedWinnings(root, deal, bots, method);
      known.set(key, winnings);
      for (let position = 0; position < seats; position++) {
        means[places[position]][position] += winnings[position] / method.seatings;
      }
    }
  }
  return means;
}

function ordersOf(deal: Deal, seats: number, count: number): number[][] {
  const random = deal.streamFor(STREAM.otherSeatings);
  const order = Array.from({ length: seats }, (_, place) => place);
  const orders: number[][] = [];
  while (orders.length < count) {
    orders.push(order.slice(), order.toReversed());
    random.shuffle(order);
  }
  return orders;
}
