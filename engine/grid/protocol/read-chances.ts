/** Only what play needs of a response. A model's EV or reach may well be NaN for a hand that it never has. */

import { z } from 'zod';
import { validated } from './json-input.ts';
import { checkPlaces, combo, handName, isPercent } from './read-document.ts';
import { fractionOf } from './v1.ts';

export interface Chance {
  readonly actionName: string;
  /** Unchecked, so that a fault is told with its holding, and only if it is played. */
  readonly probability?: unknown;
}

const actions = z
  .array(z.object({ actionName: z.string(), probability: z.unknown().optional() }))
  .default([]);

const V2 = z.object({
  hands: z.array(
    z.object({ handName, actions, combos: z.array(z.object({ combo, actions })).default([]) }),
  ),
});

const rows = z
  .array(
    z.tuple([z.string(), z.string()], z.unknown()).transform(([actionName, percent]) => ({
      actionName,
      probability: isPercent(percent) ? fractionOf(percent) : percent,
    })),
  )
  .default([]);

const V1 = z.object({
  strategy: z.array(
    z.object({
      combo: handName,
      detail: z.array(z.object({ combo, detail: rows })).default([]),
      detail_agg: rows,
    }),
  ),
});

/** By the name of each cell and combo. Undefined if it is of neither version. Throws a FieldError. */
export function readChances(json: unknown): ReadonlyMap<string, readonly Chance[]> | undefined {
  const list = ['hands', 'strategy'].find((key) => Object.hasOwn(Object(json) as object, key));
  if (list === undefined) return undefined;
  const cells =
    list === 'hands'
      ? validated(V2, json).hands
      : validated(V1, json).strategy.map((entry) => ({
          handName: entry.combo,
          actions: entry.detail_agg,
          combos: entry.detail.map((one) => ({ combo: one.combo, actions: one.detail })),
        }));
  checkPlaces(list, cells);
  const chances = new Map<string, readonly Chance[]>();
  for (const cell of cells) {
    chances.set(cell.handName, cell.actions);
    for (const one of cell.combos) chances.set(one.combo, one.actions);
  }
  return chances;
}
