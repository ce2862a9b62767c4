import { createRequire } from 'node:module';
import { formatCard, type Card } from '../engine/cards/card.ts';
import { evaluate } from '../engine/cards/evaluator.ts';
import { deckWithout } from '../engine/equity/live-range.ts';
import { RandomStream } from '../engine/math/random.ts';
import { secondsEach, type Section } from './measure.ts';

const phe = createRequire(import.meta.url)('phe') as {
  cardCodes(cards: string[]): number[];
  evaluateCardCodes(codes: number[]): number;
};

const HANDS = 20_000;

/** Each is `size` distinct cards, and the same on every run. */
export function randomDeals(count: number, size: number): Card[][] {
  const random = new RandomStream(size);
  const deck = deckWithout([]);
  return Array.from({ length: count }, () => {
    random.shuffle(deck, size);
    return deck.slice(0, size);
  });
}

export const evaluatorSection: Section = {
  name: 'evaluator',
  measure() {
    const hands = randomDeals(HANDS, 7);
    const pheHands = hands.map((cards) => phe.cardCodes(cards.map(formatCard)));
    // Two loops, because one that took the evaluator as an argument could inline neither.
    const ours = secondsEach(HANDS, () => {
      let total = 0;
      for (let hand = 0; hand < HANDS; hand++) total += evaluate(hands[hand]);
      return total;
    });
    const theirs = secondsEach(HANDS, () => {
      let total = 0;
      for (let hand = 0; hand < HANDS; hand++) total += phe.evaluateCardCodes(pheHands[hand]);
      return total;
    });
    return [
      {
        name: 'random 7-card hand',
        cost: ours,
        versus: { name: 'phe', cost: theirs },
      },
    ];
  },
};
