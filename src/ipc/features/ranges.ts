import { table } from './runs.ts';
import { z } from 'zod';
import type { Setting } from '../../../engine/config/settings.ts';
import type { EvTally } from '../../../engine/grid/evs/ev-tally.ts';
import type { Layers } from '../../../engine/grid/evs/layers.ts';
import type { OpenedGrid } from '../../../engine/grid/protocol/read-document.ts';
import type { GridChunk } from '../../../engine/grid/reading.ts';
import { REQUEST_SCHEMA } from '../../../engine/grid/protocol/request-schema.ts';
import { COMBO_COUNT } from '../../../engine/ranges/combos.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import type { EquityAnswer } from '../../host/tasks/equity-tasks.ts';
import { method, path } from '../declare.ts';

export type { EquityAnswer };

const botSource = z.union([
  z.strictObject({ bundled: z.string().regex(/^\w+$/) }),
  z.strictObject({ path }),
  z.strictObject({ run: path, table, subject: z.string() }),
]);

/** A bundled bot by name, a bot's file, or a run's player or point by its key or its name. */
export type BotSource = z.infer<typeof botSource>;

const number = z.int().positive();
const memorySource = z.union([
  z.strictObject({ opponent: botSource }),
  z.strictObject({
    run: path,
    table,
    tournament: number.optional(),
    hand: number,
    subject: z.string().optional(),
    seats: number,
  }),
]);

/** What a bot that learns has seen: a table of one opponent, or a run's session up to a hand. */
export type MemorySource = z.infer<typeof memorySource>;

export type BotSetting = Omit<Setting, 'group'>;

export interface ResolvedBot {
  /** A hash, by which the other methods take it. */
  readonly id: string;
  readonly spec: BotSpec;
  /** With the values from before the overrides. */
  readonly settings: readonly BotSetting[];
  readonly learns: boolean;
  /** Whom it has seen, in a few words, if it was given a memory. */
  readonly opponents?: string;
  /** Present if showing it asks a program or a server. */
  readonly served?: {
    /** Changes whenever their answers may have. */
    readonly round: string;
    /** The commands that need the user's consent. Until there are none, it cannot be shown. */
    readonly unallowed: readonly string[];
  };
}

const spot = { bot: z.string(), request: REQUEST_SCHEMA };
const combos = z.array(z.int().min(0).lt(COMBO_COUNT)).optional();

/** A method that may return null does so when a later one of those took its place. */
export const rangeMethods = {
  'ranges.subjects': method({ run: path }).returns<{ key: string; name: string }[]>(),
  'ranges.resolveBot': method({
    source: botSource,
    unsavedText: z.string().optional(),
    overrides: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])).default({}),
    memory: memorySource.optional(),
  }).returns<ResolvedBot>(),
  /** For a served bot: asks for consent if that is missing, and forgets what it has answered. */
  'ranges.askAnew': method({ bot: spot.bot }).returns(),
  /** Writes a resolved bot into the workspace, and returns the file's path. */
  'ranges.saveBot': method({ bot: spot.bot, name: z.string() }).returns<string>(),
  'ranges.strategy': method({ ...spot, combos }).returns<GridChunk>(),
  /** A weight for each combo, or none if the bot assumes no range here. */
  'ranges.assumed': method(spot).returns<number[]>(),
  'ranges.figures': method({ ...spot, combos }).returns<Layers | null>(),
  'ranges.evRound': method({ ...spot, round: z.int().min(0) }).returns<EvTally | null>(),
  'ranges.equity': method({
    ranges: z.array(z.string()),
    board: z.string(),
    dead: z.string(),
  }).returns<EquityAnswer | null>(),
  /** Ends whichever of those is being worked on. */
  'ranges.cancel': method().returns(),
  'ranges.readFile': method({ path }).returns<OpenedGrid>(),
};
