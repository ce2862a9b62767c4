import type { z } from 'zod';
import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { checkedObject } from '../../host/checked-object.ts';
import { answerLines } from '../json-lines.ts';
import { tell } from '../output.ts';

// What the `potential` and `equity` commands share.

export interface QueryOptions {
  readonly board?: string;
  readonly samples?: number;
  readonly seed?: number;
  readonly batch?: string;
  readonly json?: boolean;
}

const STANDARD_ERRORS_IN_95 = 1.96;

/** A line may carry an earlier answer beside its question, as a file of known values does. */
const ANSWER_KEYS = 'hs ppot npot nutpot rpot ehs equity method stdErr stdErrs warnings'.split(' ');

export const formatPercent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** Half the width of the 95% interval, rounded up so that a sampled figure never looks exact. */
export function formatMargin(stdErr: number): string {
  return `± ${formatPercent(Math.max(1, Math.ceil(STANDARD_ERRORS_IN_95 * stdErr * 1e4)) / 1e4)}`;
}

export function tellWarnings({ warnings = [] }: { readonly warnings?: readonly string[] }): void {
  for (const message of warnings) tell(formatDiagnostic({ severity: 'warning', message }));
}

export function answerBatch<Schema extends z.ZodObject>(
  file: string,
  schema: Schema,
  answer: (query: z.output<Schema>) => unknown,
): Promise<void> {
  return answerLines(file, (query) => answer(checkedObject(query, schema, ANSWER_KEYS)));
}
