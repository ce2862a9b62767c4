import type { Ev } from '../../../../engine/grid/evs/ev-tally.ts';
import { formatSigned } from '../../../../engine/reports/numbers.ts';

/** Neither a trace nor a near certainty is rounded to all or nothing. */
export function formatPercent(share: number, digits = 1): string {
  const step = 10 ** -digits;
  const percent = 100 * share;
  if (percent > 1e-9 && percent < step / 2) return `<${step.toFixed(digits)}%`;
  if (percent < 100 - 1e-9 && percent >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${Number(percent.toFixed(digits))}%`;
}

/** Two standard errors, rounded up. Empty for an exact figure, or one whose error is not given. */
export function formatError(stdErr: number, digits: number): string {
  if (!(stdErr > 1e-6)) return '';
  const scale = 10 ** digits;
  return `±${(Math.ceil(2 * stdErr * scale) / scale).toFixed(digits)}`;
}

export function formatEv(ev: Ev | undefined): string {
  if (!ev) return '–';
  return `${formatSigned(Number(ev.mean.toFixed(2)))} ${formatError(ev.stdErr, 2)}`.trim();
}

/** With no trailing zeros. */
export const formatNumber = (value: number, digits: number): string =>
  Number(value.toFixed(digits)).toLocaleString('en-US', { maximumFractionDigits: digits });

export function formatCombos(count: number): string {
  const text = count > 0 && count < 0.05 ? '<0.1' : formatNumber(count, 1);
  return `${text} ${text === '1' ? 'combo' : 'combos'}`;
}
