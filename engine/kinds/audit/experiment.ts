import type { Game } from '../../config/experiment.ts';
import type { CommonResults } from '../../experiments/results/results.ts';
import type { DecisionToShow } from '../../experiments/tally/notable-hands.ts';
import type { Interval } from '../../math/estimate.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import type { AuditedStreet } from './settings.ts';

/** The bot plays itself. Each spot is drawn from a run of hands of its own, and solved. */
export interface Audit {
  readonly kind: 'audit';
  readonly name: string;
  /** Its hands are a whole number for each spot. */
  readonly game: Game;
  readonly bot: BotSpec;
  readonly spots: number;
}

/** The key of the one subject. */
export const AUDITED = 'bot';

/** A spot's sums, in bb/100 for one seat: one for each rule, and what the solver's own strategy loses. */
export const RULE_PREFIX = 'rule.';
export const SOLVER_LOSS = 'solver';

/** In big blinds per 100 hands, for one seat. */
export interface Loss {
  readonly loss: number;
  readonly lossCi95: Interval;
}

export interface AuditedSpot extends DecisionToShow {
  /** Counts from 1. */
  readonly hand: number;
  /** What the rule loses in this spot, on average over both ranges. */
  readonly bigBlinds: number;
}

export interface RuleLoss extends Loss {
  readonly rule: string;
  readonly street: AuditedStreet;
  /** How many of the spots it lost anything in. */
  readonly spots: number;
  readonly worstSpots: readonly AuditedSpot[];
}

export interface AuditResults extends CommonResults, Loss {
  readonly kind: 'audit';
  readonly bot: string;
  readonly spots: number;
  /** The others are runs of hands in which none came to a heads-up decision on the street. */
  readonly solvedSpots: number;
  /** `solverLoss` is the same figure for the solver's own strategy, which is not quite exact. */
  readonly streets: readonly (Loss & {
    street: AuditedStreet;
    spots: number;
    solvedSpots: number;
    solverLoss: number;
  })[];
  /** The most costly first. They add up to `loss`. */
  readonly rules: readonly RuleLoss[];
}
