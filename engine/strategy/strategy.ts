/**
 * A strategy answers one question: with these cards at this table, how likely is each action, and
 * by which rule? A bot is a tree of strategies that vote (`ModularStrategy`), whose answer is then
 * made complete and legal (`StrategyBot`). Since the answer is a whole distribution, the same bot
 * can be played, drawn as a grid or exploited.
 */

import type { Combo } from '../ranges/combos.ts';
import type { HandRange } from '../ranges/hand-range.ts';
import type { TableView } from '../table/table-view.ts';
import type { Belief } from './beliefs.ts';
import type { StrategyContext } from './context.ts';
import type { Learning } from './memory.ts';
import type { Policies } from './policies.ts';
import type { Policy } from './policy.ts';

/** What the seat to act would see with a holding, at the table that is being asked about. */
export type ContextOf = (combo: Combo) => StrategyContext;

/**
 * A pure function from what one seat sees and recalls to a distribution over actions. It keeps no
 * state between calls and draws no random numbers to choose: the caller samples from the policy, or
 * reads it whole.
 */
export interface Strategy {
  /** Only a strategy that has this is shown the hands of a session. */
  readonly learning?: Learning;
  /** Those of the strategies that it asks in turn. */
  readonly delegatedLearnings?: readonly Learning[];
  isApplicable(context: StrategyContext): boolean;
  /** Asked only when applicable. A fold where checking is free is played as a check. */
  policy(context: StrategyContext): Policy;
  /**
   * A quicker way to learn `policy` for many holdings, with which it must agree. It is asked whether
   * or not the strategy is applicable: a holding to which it is not gets the empty policy. Unless
   * `withReasons`, its choices may lack their comparisons and figures, so that more holdings can share one.
   */
  policies?(
    table: TableView,
    combos: Uint16Array,
    contextOf: ContextOf,
    withReasons: boolean,
  ): Policies;
  /** What it takes its main opponent to hold, if it thinks in ranges. Asked only when applicable. */
  assumedRange?(context: StrategyContext): HandRange | undefined;
  /** What it has learnt of the opponents that bears on this decision. Asked even when not applicable. */
  beliefs?(context: StrategyContext): readonly Belief[] | undefined;
}

export const VOTING_MODES = ['first_applicable', 'democratic', 'random'] as const;
export type VotingMode = (typeof VOTING_MODES)[number];

export const learningsIn = ({ learning, delegatedLearnings = [] }: Strategy): Learning[] =>
  learning ? [learning, ...delegatedLearnings] : [...delegatedLearnings];
