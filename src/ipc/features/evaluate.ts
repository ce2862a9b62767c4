import { z } from 'zod';
import { LIMITS } from '../../../engine/config/limits.ts';
import { ACTION_SETS, LINE_FAMILIES } from '../../../engine/kinds/exploit/settings.ts';
import { STREETS } from '../../../engine/table/action.ts';
import { method, path } from '../declare.ts';

const length = { hands: z.int().min(1).max(LIMITS.hands), seed: z.int().nonnegative() };
const table = { seats: z.number(), stackBb: z.number() };
/** 0 for none. Without it, a run has sessions if a bot learns. */
const sessions = { sessionHands: z.int().optional() };

const exploitSettings = z.strictObject({
  ...length,
  ...table,
  lines: z.enum(LINE_FAMILIES).optional(),
  actions: z.enum(ACTION_SETS),
  fromStreet: z.enum(STREETS),
});

/**
 * Each queues a run and returns its path, or null if the user does not allow the commands of its
 * external bots. A bot or a panel is a bundled one's name or a file's path.
 */
export const evaluateMethods = {
  /** Without `hands`, it has the panel's own length. */
  'evaluate.gauntlet': method({
    bot: path,
    against: path.optional(),
    panel: path,
    ...length,
    ...sessions,
    hands: length.hands.optional(),
  }).returns<string | null>(),
  /** Of a point of a sweep, against the unchanged bot and over the bundled panel. */
  'evaluate.point': method({ path, point: z.string() }).returns<string | null>(),
  'evaluate.league': method({ bots: z.array(path), ...table, ...length, ...sessions }).returns<
    string | null
  >(),
  'evaluate.audit': method({ bot: path, spots: z.number(), ...table, seed: length.seed }).returns<
    string | null
  >(),
  'evaluate.exploit': method({ bot: path, settings: exploitSettings }).returns<string | null>(),
};
