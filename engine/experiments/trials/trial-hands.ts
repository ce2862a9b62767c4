import type { Game } from '../../config/experiment.ts';
import { formatPhhHand } from '../../formats/phh/write.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import type { NotableHand } from '../tally/notable-hands.ts';
import { type PlayedHand, recordOf } from '../../play/play-hand.ts';
import type { HandAddress, Trial } from './trial.ts';

/** `at` counts a trial's hands from 0, here and below. */
function addressOf({ index, places }: Trial, at: number): HandAddress {
  return places ? { tournament: index + 1, hand: at + 1 } : { hand: index + 1 };
}

/** Turns a hand's chips into as many big blinds at the game's first level. */
export function stakesScale({ table }: PlayedHand, { bigBlind }: Game): number {
  return bigBlind / table.setup.bigBlind;
}

export function notableOf(trial: Trial, at: number, position: number, chips: number): NotableHand {
  const players = trial.places && { players: trial.hands[at].seats.length };
  return { ...addressOf(trial, at), position, ...players, chips };
}

export function recordAt(
  { seated, hands }: Pick<Trial, 'seated' | 'hands'>,
  at: number,
): HandRecord {
  const { played, seats } = hands[at];
  const names = seats.map((seat) => seated[seat].name);
  return recordOf(played, names);
}

export function phhAt(record: HandRecord, { tournament, hand }: HandAddress): string {
  return formatPhhHand(record, { hand, ...(tournament && { _tournament: tournament }) });
}

export const phhOf = (trial: Trial, at: number): string =>
  phhAt(recordAt(trial, at), addressOf(trial, at));

/** Its hands as sections of a `.phhs` file, such as `[12]`, or `[3-12]` in tournament 3. */
export function phhSectionsOf(trial: Trial): string {
  const sections = trial.hands.map((_, at) => {
    const name = Object.values(addressOf(trial, at)).join('-');
    return `[${name}]\n${phhOf(trial, at)}\n`;
  });
  return sections.join('');
}
