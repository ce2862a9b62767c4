import type { Interval } from '../../math/estimate.ts';
import { rateOf, type Delta, type Verdict, type WinRate } from '../results/results.ts';

/** `mixed`: some table, or the pooled result, is worse, and yet the whole is not plainly so. */
export type PanelVerdict = Verdict | 'mixed';

/** A win rate, and against a baseline also its delta. */
export interface PanelFigures extends WinRate, Partial<Delta> {
  /** Of the delta if there is one, and else of the win rate. It is what the verdict goes by. */
  readonly jointCi95: Interval;
  readonly changedHands?: number;
  readonly verdict: Verdict;
}

export interface TableStanding extends PanelFigures {
  readonly name: string;
  readonly seats: number;
  readonly weight: number;
  /** A name for each seat. */
  readonly opponents: readonly string[];
  /** Such as `6 seats, 100 big blinds deep`. */
  readonly conditions: string;
  readonly hands: number;
}

/** How one bot has done over a panel: against a baseline, or else against breaking even. */
export interface Standing {
  readonly verdict: PanelVerdict;
  /** Its figures cannot be estimated until every table has been played. */
  readonly pooled: PanelFigures;
  /** The table with the lowest estimate, counting from 0. */
  readonly worstTable: number;
  /** With 95% confidence, no table is below this. */
  readonly worstBound: number;
  readonly tables: readonly TableStanding[];
}

/** The figure that is judged. */
export const judgedValue = (figures: PanelFigures): number => figures.delta ?? rateOf(figures);

export function panelVerdict(pooled: Verdict, tables: readonly Verdict[]): PanelVerdict {
  if (pooled === 'worse') return tables.includes('better') ? 'mixed' : 'worse';
  return tables.includes('worse') ? 'mixed' : pooled;
}

export const isFailing = (verdict: PanelVerdict | undefined): boolean =>
  verdict === 'worse' || verdict === 'mixed';

/** At each table of a gauntlet with a baseline, the key of the bot that is judged. */
export const CHALLENGER_KEY = 'point.0';
