import { z } from 'zod';
import { MAX_SEATS } from '../../../engine/table/hand-setup.ts';
import { DEPTHS } from '../depths.ts';
import { method, path } from '../declare.ts';
import type { ShownHand } from './hands.ts';

/** The user's game against bots. There is one at a time. */
export interface SittingState {
  readonly seed: number;
  readonly finishedHands: number;
  /** Whether the hand after those waits for the user. */
  readonly isLive: boolean;
  readonly bigBlindsWon: number;
  /** Grows with each action and each deal. */
  readonly turn: number;
}

const action = z.union([
  z.strictObject({ kind: z.literal('fold') }),
  z.strictObject({ kind: z.literal('call') }),
  z.strictObject({ kind: z.literal('raise'), to: z.int() }),
]);

/** The turn that the user saw. A second press of a key must not answer the next one. */
const turn = z.int();

export const playMethods = {
  /** Null if the user keeps the game before it. An opponent is a bundled bot's name or a path. */
  'play.start': method({
    opponents: z
      .array(path)
      .min(1)
      .max(MAX_SEATS - 1),
    depth: z.number().min(DEPTHS.min).max(DEPTHS.max),
    seed: z.int().min(0).optional(),
  }).returns<SittingState | null>(),
  'play.state': method().returns<SittingState | null>(),
  'play.act': method({ turn, action }).returns<SittingState>(),
  'play.deal': method({ turn }).returns<SittingState>(),
  'play.hand': method({ number: z.int().positive() }).returns<ShownHand>(),
  /** Asks where to write the finished hands. Returns that path, or null if the user declines. */
  'play.save': method().returns<string | null>(),
};
