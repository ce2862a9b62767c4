import type { SessionStretch } from '../../experiments/results/results.ts';
import { formatCount, formatWithMargin } from '../numbers.ts';
import { CASH_UNITS } from '../units.ts';
import { bandedLinesChart } from './banded-lines.ts';
import { type ChartOption, type ChartPalette, valueAxis } from './style.ts';

export interface SessionCurve {
  readonly name: string;
  readonly sessionCurve: readonly SessionStretch[];
}

export const SESSION_MEASURES = { rate: 'Win rate', delta: 'Delta' };
export type SessionMeasure = keyof typeof SESSION_MEASURES;

/** Those that have something to show of a measure. */
export function curvesWith(
  measure: SessionMeasure,
  subjects: readonly (Pick<SessionCurve, 'name'> & Partial<SessionCurve>)[],
): SessionCurve[] {
  return subjects.flatMap(({ name, sessionCurve }) =>
    sessionCurve?.some(({ delta }) => measure === 'rate' || delta) ? { name, sessionCurve } : [],
  );
}

/** A measure by hands into the session, with each stretch drawn at its middle. */
export function sessionChart(
  curves: readonly SessionCurve[],
  measure: SessionMeasure,
  palette: ChartPalette,
): ChartOption {
  const lines = curves.map(({ name, sessionCurve }) => ({
    name,
    steps: sessionCurve.map(({ firstHand, lastHand, bbPer100, ci95, delta, deltaCi95 }) => {
      const [value, interval] =
        measure === 'delta' && deltaCi95 ? [delta ?? 0, deltaCi95] : [bbPer100, ci95];
      const hands = `hands ${formatCount(firstHand)} to ${formatCount(lastHand)}`;
      const text = `${formatWithMargin(value, interval)} ${CASH_UNITS.rate} in ${hands}`;
      return { at: (firstHand - 1 + lastHand) / 2, value, interval, text };
    }),
  }));
  const max = curves.at(0)?.sessionCurve.at(-1)?.lastHand;
  return {
    ...bandedLinesChart(lines, palette),
    xAxis: valueAxis('Hands into the session', palette, { min: 0, max }),
    yAxis: valueAxis(`${SESSION_MEASURES[measure]} (${CASH_UNITS.rate})`, palette, { nameGap: 52 }),
  };
}
