import { LIMITS } from '../config/limits.ts';
import type { Experiment } from './kinds.ts';

/** Why a run could not store the experiment, if it could not. */
export function whyTooLarge(experiment: Experiment): string | undefined {
  const text = JSON.stringify({ experiment }, null, 2);
  // No other character takes more than three bytes for each of its code units.
  const bytes = text.length + 2 * text.replace(/\p{ASCII}+/gu, '').length;
  const megabytes = bytes / (1024 * 1024);
  if (megabytes <= LIMITS.experimentMegabytes) return undefined;
  return (
    `with every bot and value spelt out it takes ${Math.ceil(megabytes)} MB, above the limit of ` +
    `${LIMITS.experimentMegabytes} MB for a run; use fewer or smaller bots or values`
  );
}
