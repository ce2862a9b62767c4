import type { Standing } from '../solver/solver.ts';
import { formatCounted } from './numbers.ts';

/** Rounded up, like any other error. */
export function describeStanding({ exploitability, iterations }: Standing): string {
  const percent = (Math.ceil(exploitability * 100_000) / 1000).toFixed(3);
  return `Exploitable for ${percent}% of the pot after ${formatCounted(iterations, 'iteration')}`;
}
