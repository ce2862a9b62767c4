import type { GridRequest } from '../../grid/protocol/request-json.ts';
import type { HandAddress } from '../trials/trial.ts';

/** Where to open a heatmap, and how many of the bot's sizes the solver had there. */
export interface DecisionToShow {
  readonly request: GridRequest;
  readonly holding: string;
  readonly botSizes: number;
}

/** A hand that is worth a look, because of how much it won, lost or changed. */
export interface NotableHand extends HandAddress {
  readonly position: number;
  /** In a tournament: how many were left. */
  readonly players?: number;
  /** In a tournament they are scaled to the first level's stakes, so that levels compare. */
  readonly chips: number;
  /** Its actions, kept so that it opens even when it can no longer be played again. */
  readonly phh?: string;
  readonly decision?: DecisionToShow;
}

/** By list name. Each list has the largest amounts first. */
export type NotableHands = Record<string, NotableHand[]>;

export type Sized = Pick<NotableHand, 'chips'>;

const LIST_LENGTH = 10;

export const winsList = (subject: string): string => `${subject}/wins`;
export const lossesList = (subject: string): string => `${subject}/losses`;
export const causeList = (subject: string, cause: string): string => `${subject}/cause.${cause}`;

export function wouldEnter(list: readonly Sized[], chips: number): boolean {
  return list.length < LIST_LENGTH || Math.abs(chips) > Math.abs(list[LIST_LENGTH - 1].chips);
}

/** Among equal amounts the earlier entry stays ahead, so hands must be offered in order. */
export function enter<Entry extends Sized>(list: Entry[], entry: Entry): void {
  const place = list.findIndex(({ chips }) => Math.abs(chips) < Math.abs(entry.chips));
  list.splice(place < 0 ? list.length : place, 0, entry);
  list.length = Math.min(list.length, LIST_LENGTH);
}

/** Adds a later batch's hands to the lists, and returns those that found a place. */
export function mergeNotable<Entry extends Sized>(
  lists: Record<string, Entry[]>,
  more: Record<string, Entry[]>,
): Record<string, Entry[]> {
  const admitted: Record<string, Entry[]> = {};
  for (const [name, entries] of Object.entries(more)) {
    const list = (lists[name] ??= []);
    for (const entry of entries) {
      if (!wouldEnter(list, entry.chips)) break;
      enter(list, entry);
      (admitted[name] ??= []).push(entry);
    }
  }
  return admitted;
}
