import type { TableView } from '../../table/table-view.ts';
import { effectiveM } from '../shared/effective-m.ts';
import { effectiveStack } from '../shared/situation.ts';
import type { OpponentRead } from './opponent-read.ts';
import type { GameStage } from './player-model.ts';

/** All that the decisions know of the game beyond this hand. A tournament supplies its own. */
export interface Circumstances {
  /** Selects the player model. */
  readonly stage: GameStage;
  /** Harrington's: the rounds of blinds and antes that the stack pays for, less at a short table. */
  readonly effectiveM: number;
  /** By position. An opponent without one is taken to be typical. */
  readonly reads?: readonly (OpponentRead | undefined)[];
}

const MOST_SHORT_HANDED_SEATS = 6;

/** For the seat to act, with the chips that it could win or lose in this hand. */
export function cashCircumstances(table: TableView): Circumstances {
  const { seats, actor, contributions, bets } = table;
  const stack = effectiveStack(table) + contributions[actor] - bets[actor];
  return { stage: stageOf(seats), effectiveM: effectiveM(table, stack) };
}

export function stageOf(seats: number): GameStage {
  if (seats === 2) return 'heads_up';
  return seats <= MOST_SHORT_HANDED_SEATS ? 'short_handed' : 'full';
}
