import type { Game } from '../../config/experiment.ts';
import { formatPhhHand } from '../../formats/phh/write.ts';
import { recordOf, type PlayedHand } from '../../play/play-hand.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import type { Plan } from '../plan/plan.ts';
import type { NotableHand } from '../tally/notable-hands.ts';
import { handIn, type HandAddress, type HandList, type SeatedHand, type Trial } from './trial.ts';

/** All of a trial that is needed to name one of its hands and write it out. */
export type TrialFacts = Pick<Trial, 'index' | 'seated' | 'places'>;

/** `at` counts a trial's hands from 0, here and below. */
function addressOf({ index, places }: TrialFacts, at: number): HandAddress {
  return places ? { tournament: index + 1, hand: at + 1 } : { hand: index + 1 };
}

/** Turns a hand's chips into as many big blinds at the game's first level. */
export function stakesScale({ table }: PlayedHand, { bigBlind }: Game): number {
  return bigBlind / table.setup.bigBlind;
}

export function notableOf(
  trial: TrialFacts,
  at: number,
  players: number,
  position: number,
  chips: number,
): NotableHand {
  return { ...addressOf(trial, at), position, ...(trial.places && { players }), chips };
}

export function namedRecord(seated: Trial['seated'], { played, seats }: SeatedHand): HandRecord {
  return recordOf(
    played,
    seats.map((seat) => seated[seat].name),
  );
}

export function phhAt(record: HandRecord, { tournament, hand }: HandAddress): string {
  return formatPhhHand(record, { hand, ...(tournament && { _tournament: tournament }) });
}

export const phhOf = (trial: TrialFacts, at: number, hand: SeatedHand): string =>
  phhAt(namedRecord(trial.seated, hand), addressOf(trial, at));

/**
 * Its hands as sections of a `.phhs` file, such as `[12]`, or `[3-12]` in tournament 3. A point that
 * parted follows with its own, such as `[12-point-2]`.
 */
export function phhSectionsOf(trial: Trial, { standIns, reference }: Plan): string {
  const sectionsOf = (seated: Trial['seated'], hands: HandList, suffix: string, from = 0): string =>
    Array.from({ length: hands.length - from }, (_, later) => {
      const at = from + later;
      const name = Object.values(addressOf(trial, at)).join('-') + suffix;
      return `[${name}]\n${phhOf({ ...trial, seated }, at, handIn(hands, at))}\n`;
    }).join('');
  const changed = standIns.map((point, row) => {
    const [parting, variant] = [trial.partings.get(point), trial.variants.get(point)];
    if (parting === undefined || variant === undefined) return '';
    const seated = trial.seated.map((subject) => (subject === reference ? point : subject));
    return sectionsOf(seated, variant.hands, `-point-${row + 1}`, parting.handIndex);
  });
  return sectionsOf(trial.seated, trial.hands, '') + changed.join('');
}
