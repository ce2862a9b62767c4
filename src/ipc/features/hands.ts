import { z } from 'zod';
import type {
  ExplainedDecision,
  ExplainedHand,
} from '../../../engine/experiments/trials/explain-hand.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import { method, path } from '../declare.ts';
import { opened } from './hand-list.ts';
import type { BotSource } from './ranges.ts';
import { table } from './runs.ts';

/** A hand to step through. Only one that our bots have just played again has their reasons. */
export interface ShownHand extends Partial<Omit<ExplainedHand, 'record' | 'decisions'>> {
  /** Absent if the hand is illegal or cannot be read; `note` then says why. */
  readonly record?: HandRecord;
  /** One for each action, and none for a person's. */
  readonly decisions?: readonly (ExplainedDecision | undefined)[];
  /** How many hands its run or game holds, or how many tournaments. Of files, those read so far. */
  readonly count: number;
  readonly note?: string;
  /** What its file calls it, and where and when that says it is from. */
  readonly id?: string;
  readonly origin?: string;
  /** The position through whose eyes it was recorded. */
  readonly hero?: number;
  /** By position, in a game by hand. */
  readonly bots?: readonly (BotSource | undefined)[];
  /** Set while it waits for the user to act. */
  readonly turn?: number;
}

const number = z.int().positive();

export const handMethods = {
  /** `subject` is a player's or point's key. A point plays the hand in the unchanged bot's seat. */
  'hands.ofRun': method({
    path,
    number,
    tournament: number.optional(),
    table,
    subject: z.string().optional(),
  }).returns<ShownHand>(),
  /** Asks for hand histories anywhere. Null if the user declines. */
  'hands.pick': method({ what: z.enum(['file', 'folder']) }).returns<string | null>(),
  /** Of a file, or of the files in a folder. */
  'hands.ofFile': method({ path, opened, number }).returns<ShownHand>(),
};
