import { z } from 'zod';
import { LIMITS } from '../../config/limits.ts';
import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import { MAX_SEATS, MIN_SEATS } from '../../table/hand-setup.ts';
import type { GridRequest } from './request-json.ts';
import { WEIGHT_TYPES } from './response.ts';

const MOST_ENTRIES = 200;
const MOST_EV_SAMPLES = 100_000;

/** An object that refuses unknown fields, so that a misspelt one never passes for a default. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown field${didYouMean(nearestName(issue.keys[0], Object.keys(shape)))}`
        : undefined,
  });
}

const chips = (least: number): z.ZodInt => z.int().min(least).max(LIMITS.chips);

const player = fields({
  seat_no: z.int().min(0),
  stack: chips(1),
  hole_cards: z
    .union([z.literal(''), z.tuple([])], 'must be empty, because the grid covers every holding')
    .nullish(),
});

const entry = fields({
  action: z.enum(['fold', 'check', 'call', 'bet', 'raise', 'allin', 'deal']),
  seat_no: z.int().nullish(),
  amount: chips(0).nullish(),
  cards: z.string().nullish(),
});

const hand = fields({
  game_type: z.literal('nlhe').optional(),
  players: z.array(player).min(MIN_SEATS).max(MAX_SEATS),
  dealer_seat: z.int(),
  small_blind: chips(0),
  big_blind: chips(1),
  ante: chips(0).optional(),
  big_blind_ante: chips(0).optional(),
  straddle: chips(0).optional(),
  forced_bets: fields({
    blinds: z.array(chips(0)).max(MAX_SEATS),
    antes: z.array(chips(0)).max(MAX_SEATS),
    dead_antes: z.boolean(),
    first_seat: z.int(),
  }).optional(),
  house_chips: chips(0).optional(),
  rake_percent: z.number().min(0).max(100).optional(),
  rake_cap: chips(0).optional(),
  payouts: z.array(z.number().min(0).max(Number.MAX_SAFE_INTEGER)).optional(),
  actions: fields({ entries: z.array(entry).max(MOST_ENTRIES) }).optional(),
});

export const REQUEST_SCHEMA: z.ZodType<GridRequest, GridRequest> = fields({
  protocol_ver: z.string().optional(),
  grid_weight_type: z.enum(WEIGHT_TYPES).optional(),
  gridWeightType: z.enum(WEIGHT_TYPES).optional(),
  ev_samples: z.int().min(0).max(MOST_EV_SAMPLES).optional(),
  ev_seed: z.int().min(0).optional(),
  strategy_profile_config: fields({ show_labels: z.boolean().optional() }).optional(),
  hand,
});
