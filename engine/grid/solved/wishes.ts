import type { Both, SizesByStreet } from '../../solver/spot.ts';
import type { PlayedAction } from '../../table/action.ts';
import type { Hand } from '../../table/hand.ts';
import type { TableView } from '../../table/table-view.ts';
import { stepsOf } from '../steps.ts';

/** How to make a solver's spot of a bot's decision. */
export interface SpotWishes {
  readonly sizes: SizesByStreet;
  /** The most of the bot's own sizes to add at each decision of the first street. */
  readonly botSizes: number;
  /** In range notation, or empty for the bot's reach. */
  readonly ranges?: Both<string>;
}

export const MOST_BOT_SIZES = 2;

/** The actions of the present street since two players were left. */
export function movesSinceStart(table: TableView): { before: Hand; played: PlayedAction }[] {
  return stepsOf(table).flatMap((step) =>
    'played' in step && step.played.street === table.street && step.before.activePlayers === 2
      ? step
      : [],
  );
}
