import { expect, it } from 'vitest';
import { toyBot, toyRegistry } from '../../test-support/strategies.ts';
import { buildBot } from '../strategy/build-bot.ts';
import { setUpHand } from '../table/hand-setup.ts';
import { Hand } from '../table/hand.ts';
import { DealNode, playFrom } from './deal-node.ts';
import { dealCards } from './deal.ts';
import { playHand } from './play-hand.ts';

it('plays each seating as playHand does, and asks nothing twice', () => {
  let questions = 0;
  const setup = setUpHand([700, 3000, 20_000], { smallBlind: 50, bigBlind: 100 });
  const [one, other] = [0.2, 0.5].map((call_above) =>
    buildBot(toyBot({ call_above, bluff: 0.3 }), toyRegistry(), () => questions++),
  );
  const seatings = [
    [one, other, other],
    [other, one, other],
    [other, other, one],
  ];
  for (let index = 0; index < 100; index++) {
    const deal = dealCards(4, index, 3);
    const root = new DealNode(new Hand(setup), deal.memos);
    for (const bots of seatings)
      expect(playFrom(root, deal, bots)).toEqual(playHand(setup, deal, bots));
    const asked = questions;
    for (const bots of seatings) playFrom(root, deal, bots);
    expect(questions).toBe(asked);
  }
  expect(questions).toBeGreaterThan(1000);
});
