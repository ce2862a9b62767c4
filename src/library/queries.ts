import type { Potential } from '../../engine/equity/potential.ts';
import type { RangeEquity } from '../../engine/equity/range-equity.ts';
import type { Warned } from '../../engine/ranges/notation.ts';
import { asPrinted } from './as-printed.ts';
import { checkedObject } from '../host/checked-object.ts';
import {
  answerEquity,
  answerPotential,
  EQUITY_QUERY,
  POTENTIAL_QUERY,
} from '../host/text-queries.ts';

export interface EquityQuery {
  /** 2 to 10 ranges or hands, such as `QQ+, AKs` or `AhKd`. */
  readonly players: readonly string[];
  readonly board?: string;
  /** Cards that nobody holds and that cannot come. */
  readonly dead?: string;
  /** With neither `exact` nor `samples`, the answer is exact if that is quick. */
  readonly exact?: boolean;
  readonly samples?: number;
  readonly seed?: number;
}

export interface PotentialQuery {
  readonly hole: string;
  /** 3 to 5 cards. */
  readonly board: string;
  /** What each opponent holds; by default, anything. */
  readonly range?: string;
  readonly opponents?: number;
  /** In place of sampling, with no `range`: exact against two opponents, slightly biased against more. */
  readonly counting?: boolean;
  /** These matter only against several opponents. */
  readonly samples?: number;
  readonly seed?: number;
}

/** Each range's all-in share of the pot. */
export function equity(query: EquityQuery): Warned<RangeEquity> {
  return asPrinted(answerEquity(checkedObject(query, EQUITY_QUERY)));
}

/** How a hand stands now and by the river. */
export function potential(query: PotentialQuery): Warned<Potential> {
  return asPrinted(answerPotential(checkedObject(query, POTENTIAL_QUERY)));
}
