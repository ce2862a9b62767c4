import { namedRecord } from '../experiments/trials/trial-hands.ts';
import { handIn, type TrialSource } from '../experiments/trials/trial.ts';
import type { FoundHand } from './listed-hand.ts';

/**
 * Plays the trials from `first` up to `end` again, without the luck correction or the other points.
 * `subject` is the key of the hero, and a point plays in the unchanged bot's seat.
 */
export function* handsOfTrials(
  source: TrialSource,
  { first, end }: { readonly first: number; readonly end: number },
  subject?: string,
): Generator<FoundHand> {
  const { game, standIns } = source.plan;
  const standIn = standIns.find(({ key }) => key === subject);
  for (let trial = first; trial < end; trial++) {
    const { seated, hands } = source.watch(trial, 0, standIn, () => undefined);
    for (let at = 0; at < hands.length; at++) {
      const hand = handIn(hands, at);
      const address = game.tournament
        ? { tournament: trial + 1, hand: at + 1 }
        : { hand: trial + 1 };
      const hero = hand.seats.findIndex((seat) => seated[seat].key === subject);
      const record = namedRecord(seated, hand);
      yield {
        id: Object.values(address).join('-'),
        address,
        hero: hero < 0 ? undefined : hero,
        record,
      };
    }
  }
}
