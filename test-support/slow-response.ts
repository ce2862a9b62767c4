import { unseenCards } from '../engine/cards/card.ts';
import { evaluate } from '../engine/cards/evaluator.ts';
import { sum } from '../engine/math/sum.ts';
import { type Combo, HOLDINGS } from '../engine/ranges/combos.ts';
import type { Action } from '../engine/table/action.ts';
import type { Hand } from '../engine/table/hand.ts';
import { settle } from '../engine/table/pots.ts';

interface Duel {
  readonly hero: number;
  readonly actionsAt: (hand: Hand) => readonly Action[];
  /** The opponent's. */
  readonly chanceOf: (hand: Hand, combo: Combo, action: Action) => number;
}

type Weighted = readonly (readonly [Combo, number])[];

export function after(hand: Hand, step: Action | number) {
  const next = hand.clone();
  if (typeof step === 'number') next.deal([step]);
  else next.act(step);
  return next;
}

/**
 * The obvious best response: one holding against each of the opponent's, with every card dealt and
 * every pot settled by the table's own rules. It gives chips over the whole hand.
 */
export function slowResponse(hand: Hand, combo: Combo, others: Weighted, duel: Duel) {
  const hole = HOLDINGS[combo];
  const without = (cards, some: Weighted) =>
    some.filter(([other]) => !HOLDINGS[other].some((card) => cards.includes(card)));

  function valueOf(at: Hand, left: Weighted): number {
    if (left.length === 0) return 0;
    if (at.phase === 'dealing') {
      const deck = unseenCards([...at.board, ...hole]);
      return (
        sum(deck.map((card) => valueOf(after(at, card), without([card], left)))) / (deck.length - 2)
      );
    }
    if (at.phase !== 'betting') {
      const won = (other) => {
        const handValue = (seat) =>
          evaluate([...at.board, ...(seat === duel.hero ? hole : HOLDINGS[other])]);
        return settle(at, handValue).finishingStacks[duel.hero] - at.setup.stacks[duel.hero];
      };
      return sum(left.map(([other, weight]) => weight * won(other)));
    }
    const actions = duel.actionsAt(at);
    if (at.actor === duel.hero)
      return Math.max(...actions.map((one) => valueOf(after(at, one), left)));
    const taking = (action) =>
      left
        .map(([other, weight]) => [other, weight * duel.chanceOf(at, other, action)] as const)
        .filter(([, weight]) => weight > 0);
    return sum(actions.map((action) => valueOf(after(at, action), taking(action))));
  }

  const met = without([...hole, ...hand.board], others);
  return valueOf(hand, met) / sum(met.map(([, weight]) => weight));
}
