import { z } from 'zod';
import type { ExplainedHand } from '../../../engine/experiments/trials/explain-hand.ts';
import type { HandRecord } from '../../../engine/table/hand-record.ts';
import { method, path } from '../declare.ts';
import { table } from './runs.ts';

/** A hand to step through. Only one that our bots have just played again has their reasons. */
export interface ShownHand extends Partial<Omit<ExplainedHand, 'record'>> {
  /** Absent if the hand is illegal or cannot be read; `note` then says why. */
  readonly record?: HandRecord;
  /** How many hands its run or file holds, or how many tournaments. */
  readonly count: number;
  readonly note?: string;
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
  'hands.ofFile': method({ path, number }).returns<ShownHand>(),
  'hands.ofText': method({ text: z.string().max(1_000_000) }).returns<ShownHand>(),
};
