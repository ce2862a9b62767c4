import type { HandAddress } from '../experiments/trials/trial.ts';
import type { Interval } from '../math/estimate.ts';

const UNKNOWN = 'n/a';

/** `+1.23`, `-0.40`, `0.00`. */
export function formatSigned(value: number, digits = 2): string {
  if (!Number.isFinite(value)) return UNKNOWN;
  const size = Math.abs(value).toFixed(digits);
  // A tiny value keeps its sign, or a bound just above zero would seem to include it.
  return value === 0 ? size : `${value > 0 ? '+' : '-'}${size}`;
}

/** `-0.40 to +1.23` */
export function formatInterval([low, high]: Interval, digits = 2): string {
  if (!Number.isFinite(low)) return UNKNOWN;
  return `${formatSigned(low, digits)} to ${formatSigned(high, digits)}`;
}

/** `+0.42 ± 0.82`, for an interval that is symmetric about the value. */
export function formatWithMargin(value: number, [low, high]: Interval, digits = 2): string {
  const margin = Number.isFinite(low) ? ((high - low) / 2).toFixed(digits) : UNKNOWN;
  return `${formatSigned(value, digits)} ± ${margin}`;
}

/** `23.4% (22.9–23.9)` */
export function formatShare(share: number | null, interval: Interval | null): string {
  if (share === null || interval === null || !Number.isFinite(interval[0])) return UNKNOWN;
  const [value, low, high] = [share, ...interval].map((part) => (100 * part).toFixed(1));
  // A dash beside a minus sign is hard to read.
  return `${value}% (${low}${interval[0] < 0 ? ' to ' : '–'}${high})`;
}

/** `12,000` */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `12,000 spots`, `1 spot` */
export function formatCounted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `Hand 1,200`, or `Tournament 3, hand 12`. */
export function nameOfHand({ tournament, hand }: HandAddress): string {
  if (tournament === undefined) return `Hand ${formatCount(hand)}`;
  return `Tournament ${formatCount(tournament)}, hand ${formatCount(hand)}`;
}

/** `≈ 4.2×`. A ratio of two variances is itself rough, so it gets two digits. */
export function formatFactor(factor: number | null): string {
  if (factor === null) return UNKNOWN;
  return `≈ ${factor < 10 ? factor.toFixed(1) : formatCount(Number(factor.toPrecision(2)))}×`;
}

/** Rounded up, so that what is said to fit does. */
export function formatMegabytes(megabytes: number): string {
  const whole = Math.ceil(megabytes);
  return whole < 1024 ? `${whole} MB` : `${(Math.ceil(whole / 102.4) / 10).toFixed(1)} GB`;
}

/** To three significant digits, for the figures behind a decision. */
export const formatShort = (value: number): string => String(Number(value.toPrecision(3)));
