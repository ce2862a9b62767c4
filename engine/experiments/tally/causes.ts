import { positionNameIn, type HandSetup } from '../../table/hand-setup.ts';
import type { Parting } from '../trials/parting-finder.ts';

/** The ways to split a delta. Within each, every changed hand has exactly one cause. */
export const SPLITS = ['rule', 'street', 'position'] as const;

export type Split = (typeof SPLITS)[number];

export const causePrefix = (split: Split): string => `${split}.`;

export function causesOf(parting: Parting, setup: HandSetup): string[] {
  const { referenceRule, pointRule, street, position } = parting;
  const labels: Record<Split, string> = {
    rule: referenceRule === pointRule ? pointRule : `${referenceRule} → ${pointRule}`,
    street,
    position: positionNameIn(setup, position),
  };
  if (parting.isOpponents) labels.rule = labels.position = 'an opponent adapts';
  return SPLITS.map((split) => causePrefix(split) + labels[split]);
}
