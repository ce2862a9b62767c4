import * as z from 'zod/mini';
import { TUNED } from '../../../engine/config/experiment.ts';
import { LIMITS } from '../../../engine/config/limits.ts';
import { MOST_SPOTS } from '../../../engine/kinds/audit/settings.ts';
import { ACTION_SETS } from '../../../engine/kinds/exploit/settings.ts';
import type { StageSpec } from '../../../engine/kinds/kinds.ts';
import type { GroupSpec } from '../../../engine/strategy/bot-spec.ts';
import { MODULAR } from '../../../engine/strategy/registry.ts';
import { VOTING_MODES } from '../../../engine/strategy/strategy.ts';
import { STREETS } from '../../../engine/table/action.ts';
import { MAX_SEATS, MIN_SEATS } from '../../../engine/table/hand-setup.ts';

const whole = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));

function listOf<Item extends z.ZodMiniType>(
  item: Item,
  min: number,
  max: number,
): z.ZodMiniArray<Item> {
  return z.array(item).check(z.minLength(min), z.maxLength(max));
}

const chips = whole(0, LIMITS.chips);
const someChips = whole(1, LIMITS.chips);
/** For what is derived from a file's figures, and so may pass their limits. */
const positive = z.int().check(z.gte(1));
const amount = z.number().check(z.gte(0));
const value = z.union([z.number(), z.boolean(), z.string()]);
const member = { id: z.string(), weight: amount, foldIsNotApplicable: z.boolean() };

const leaf = z.object({
  ...member,
  type: z.string(),
  params: z.record(z.string(), value),
  strategies: z.optional(z.never()),
});

function groupOf(depth: number): z.ZodMiniType<GroupSpec> {
  const modular = z.object({ ...member, type: z.literal(MODULAR) });
  const strategy =
    depth === 0 ? leaf : z.union([leaf, z.intersection(modular, groupOf(depth - 1))]);
  return z
    .object({ voting: z.enum(VOTING_MODES), strategies: listOf(strategy, 0, LIMITS.strategies) })
    .check(
      z.refine(
        ({ voting, strategies }) =>
          voting !== 'democratic' || strategies.length <= LIMITS.democraticMembers,
      ),
    );
}

const bot = z.intersection(z.object({ name: z.string() }), groupOf(LIMITS.modularDepth));
const player = z.object({ name: z.string(), bot });

const level = z.object({
  smallBlind: positive,
  bigBlind: positive,
  ante: z.optional(z.int().check(z.gte(0))),
  bigBlindAnte: z.optional(z.int().check(z.gte(0))),
  hands: whole(1, LIMITS.handsPerLevel),
});

const game = z.object({
  smallBlind: chips,
  bigBlind: someChips,
  ante: chips,
  bigBlindAnte: chips,
  straddle: chips,
  rakePercent: amount.check(z.lte(100)),
  rakeCap: chips,
  stacks: listOf(someChips, MIN_SEATS, MAX_SEATS),
  hands: positive,
  seed: z.int(),
  duplicate: z.boolean(),
  shuffleSeats: z.boolean(),
  luckCorrection: z.boolean(),
  luckMethod: z.optional(z.literal('thorough')),
  sessionHands: z.optional(whole(1, LIMITS.sessionHands)),
  entropy: z.optional(z.int()),
  tournament: z.optional(
    z.object({
      payouts: listOf(amount, 1, MAX_SEATS),
      levels: listOf(level, 1, LIMITS.blindLevels),
      hasDeadButton: z.optional(z.boolean()),
    }),
  ),
});

const parameter = z.object({
  path: z.string(),
  values: listOf(value, 1, LIMITS.sweepPoints),
  ownValue: value,
});

/** What playing a batch reads of a stage. */
export const EXPERIMENT: z.ZodMiniType<StageSpec> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('simulation'),
    name: z.string(),
    game,
    players: listOf(z.extend(player, { count: whole(1, MAX_SEATS) }), 1, LIMITS.leagueBots),
  }),
  z.object({
    kind: z.literal('sweep'),
    name: z.string(),
    game,
    mode: z.enum(['vs_baseline', 'round_robin']),
    confirm: z.boolean(),
    bot,
    parameters: z
      .array(parameter)
      .check(
        z.refine(
          (all) =>
            all.reduce((points, { values }) => points * values.length, 1) <= LIMITS.sweepPoints,
        ),
      ),
    challengers: listOf(player, 0, LIMITS.sweepPoints),
    lineup: listOf(z.union([z.literal(TUNED), player]), 0, MAX_SEATS),
  }),
  z.object({
    kind: z.literal('exploit'),
    name: z.string(),
    game,
    bot,
    actions: z.enum(ACTION_SETS),
    fromStreet: z.enum(STREETS),
    line: z.optional(bot),
  }),
  z.object({ kind: z.literal('audit'), name: z.string(), game, bot, spots: whole(1, MOST_SPOTS) }),
]);
