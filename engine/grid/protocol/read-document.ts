import { z } from 'zod';
import { formatCards, parseHolding } from '../../cards/card.ts';
import { quoted } from '../../config/wording.ts';
import { messageOf } from '../../problems/diagnostic.ts';
import { CLASS_NAMES, classOf } from '../../ranges/combos.ts';
import { FieldError, readJson, validated } from './json-input.ts';
import { overallOf } from './overall.ts';
import { type GridCell, type GridDocument, SLOT_COUNT, WEIGHT_TYPES } from './response.ts';
import { inGridOrder, toV2 } from './v1.ts';

/** Single-precision arithmetic leaves a certainty a little above 1. */
const ROUNDING_PERCENT = 0.01;

const probability = z
  .number()
  .min(0)
  .refine((value) => value <= 1 + ROUNDING_PERCENT / 100, 'must be a fraction from 0 to 1');
const strategy = z.array(probability).max(SLOT_COUNT).default([]);
const reach = z.number().min(0).default(1);
const ev = z.number().nullable().default(null);
const evStdErr = z.number().min(0).nullish();
const profile = z.record(z.string(), z.unknown());

export const handName = z.string().refine((name) => CLASS_NAMES.includes(name), {
  error: ({ input }) => `${quoted(String(input))} is not a cell such as AA, AKs or AKo`,
});

/** Rewritten with the higher card first. */
export const combo = z.string().transform((text, { issues }) => {
  try {
    return formatCards(parseHolding(text));
  } catch (error) {
    issues.push({ code: 'custom', input: text, message: messageOf(error) });
    return z.NEVER;
  }
});

/** For fields that only describe the grid: one of another shape need not keep it from being seen. */
function ifReadable<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.optional().catch(undefined);
}

const actions = z
  .array(
    z.object({
      actionName: z.string(),
      probability,
      ev,
      evStdErr,
      ev_raw: z.number().nullish(),
      ev_rank: ifReadable(z.number()),
      action_quality: ifReadable(z.string()),
    }),
  )
  .default([]);

const V2 = z.object({
  hands: z.array(
    z.object({
      handName,
      strategy,
      reach,
      ev,
      evStdErr,
      actions,
      combos: z.array(z.object({ combo, reach, actions })).default([]),
    }),
  ),
  overallStrategy: strategy,
  gridWeightType: z.enum(WEIGHT_TYPES).default('uniform'),
  computeTimeMs: ifReadable(z.number()),
  stateRender: ifReadable(z.string()),
  strategyProfileConfig: ifReadable(profile),
  tableState: ifReadable(z.object({ board: z.array(z.string()) })),
});

export const isPercent = (text: string): boolean =>
  /^\s*\d+(\.\d+)?\s*%$/.test(text) && parseFloat(text) <= 100 + ROUNDING_PERCENT;

const rows = z
  .array(
    z.tuple([
      z.string(),
      z.string().refine(isPercent, 'must be a percentage such as "10.0%"'),
      z
        .string()
        .regex(/^\s*[+-]?\d{1,15}(\.\d+)?$/, 'must be an EV such as "-1.00"')
        .nullable(),
    ]),
  )
  .default([]);

const V1 = z.object({
  strategy: z.array(
    z.object({
      combo: handName,
      strategy,
      reach,
      ev,
      detail: z.array(z.object({ combo, reach, detail: rows })).default([]),
      detail_agg: rows,
    }),
  ),
  strategy_compute_time: ifReadable(z.number()),
  state: ifReadable(z.string()),
  strategy_profile_config: ifReadable(profile),
});

export interface OpenedGrid {
  readonly version: 'v1' | 'v2';
  readonly grid: GridDocument;
  /** Absent when the file does not say. */
  readonly board?: readonly string[];
}

/** Reads a v1 or v2 response from any program. Fields that the grid does not need are passed over. */
export function readGridFile(text: string, file: string): OpenedGrid {
  return readJson(text, file, (json) => {
    const keys = typeof json === 'object' && json !== null ? Object.keys(json) : [];
    if (keys.includes('hands')) return readV2(json);
    if (keys.includes('strategy')) return readV1(json);
    const message = 'is not a strategy_grid response: it has neither "hands" nor "strategy"';
    throw new FieldError({ path: [], message });
  });
}

function readV2(json: unknown): OpenedGrid {
  const { tableState, overallStrategy, ...given } = validated(V2, json);
  checkPlaces('hands', given.hands);
  const hands = inGridOrder(given.hands);
  const overall = overallOf(hands, given.gridWeightType);
  const grid = {
    ...given,
    ...overall,
    ...(overallStrategy.length > 0 && { overallStrategy }),
    hands,
  };
  return { version: 'v2', grid, board: tableState?.board };
}

function readV1(json: unknown): OpenedGrid {
  const v1 = validated(V1, json);
  checkPlaces(
    'strategy',
    v1.strategy.map((entry) => ({ handName: entry.combo, combos: entry.detail })),
  );
  return { version: 'v1', grid: toV2(v1) };
}

/** Each cell and combo appears once, and each combo in its own cell. */
export function checkPlaces(
  list: string,
  cells: readonly (Pick<GridCell, 'handName'> & { combos: readonly { combo: string }[] })[],
): void {
  const seen = new Set<string>();
  cells.forEach((cell, index) => {
    const refuse = (message: string): never => {
      throw new FieldError({ path: [list, index], message });
    };
    const combos = cell.combos.map((one) => one.combo);
    const stray = combos.find((one) => CLASS_NAMES[classOf(parseHolding(one))] !== cell.handName);
    if (stray !== undefined) refuse(`${stray} does not belong in ${cell.handName}`);
    for (const name of [cell.handName, ...combos]) {
      if (seen.has(name)) refuse(`${name} appears twice`);
      seen.add(name);
    }
  });
}
