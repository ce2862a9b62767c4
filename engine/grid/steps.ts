import type { Card } from '../cards/card.ts';
import { actionOf, type PublicLine } from '../table/hand-record.ts';
import type { PlayedAction } from '../table/action.ts';
import { Hand } from '../table/hand.ts';

/** An action or a deal, with the table as it stood just before. */
export type Step =
  | { readonly before: Hand; readonly played: PlayedAction }
  | { readonly before: Hand; readonly cards: readonly Card[] };

export function stepsOf(line: PublicLine): Step[] {
  const hand = new Hand(line.setup);
  const steps: Step[] = [];
  while (hand.actions.length < line.actions.length || hand.board.length < line.board.length) {
    const before = hand.clone();
    if (hand.phase === 'betting') {
      const played = line.actions[hand.actions.length];
      hand.act(actionOf(played));
      steps.push({ before, played });
    } else {
      const cards = line.board.slice(hand.board.length, hand.board.length + hand.cardsDue);
      hand.deal(cards);
      steps.push({ before, cards });
    }
  }
  return steps;
}
