import { opponentsIn } from '../../config/experiment.ts';
import { describeSeating } from '../../config/seating-words.ts';
import {
  allowForSkew,
  estimateSparseMean,
  poolEstimates,
  skewOf,
  type Estimate,
} from '../../math/estimate.ts';
import { noMoments } from '../../math/moments.ts';
import { sum } from '../../math/sum.ts';
import { MatchStage } from '../course/match-stage.ts';
import type { Plan } from '../plan/plan.ts';
import { dealScale, FEWEST_MOVED_DEALS, intervalUnder } from '../results/player-result.ts';
import { verdictFrom } from '../results/point-result.ts';
import { SUM, sumsNamed } from '../tally/sums.ts';
import { PanelRound } from './panel-round.ts';
import {
  panelVerdict,
  judgedValue,
  type PanelFigures,
  type Standing,
  type TableStanding,
} from './standing.ts';

interface Measured {
  readonly rate: Estimate;
  readonly delta?: Estimate;
  /** Of the figure that is judged, as are the deals that moved it from zero. */
  readonly skew: number;
  readonly movedDeals: number;
  readonly changedHands?: number;
}

/**
 * The standing of a point of the round, or of its bot if it has none. The tables share a 5% chance of
 * a false verdict, and the pooled results of `comparisons` points share another.
 */
export function standingIn({ tables, stages }: PanelRound, point = 0, comparisons = 1): Standing {
  const measured = stages.map((stage) => measure(stage, point));
  const rows = tables.map(({ name, weight, game, lineup }, at): TableStanding => ({
    name,
    seats: game.stacks.length,
    weight,
    opponents: opponentsIn(lineup).map((one) => one.name),
    conditions: describeSeating(game),
    hands: stages[at].hands,
    ...figuresOf(measured[at], stages[at].plan, tables.length),
  }));
  const weights = tables.map(({ weight }) => weight);
  const pooled = figuresOf(pool(measured, weights), stages[0].plan, comparisons);
  const scores = rows.map((row) => (Number.isNaN(judgedValue(row)) ? Infinity : judgedValue(row)));
  return {
    verdict: panelVerdict(
      pooled.verdict,
      rows.map(({ verdict }) => verdict),
    ),
    pooled,
    worstTable: scores.indexOf(Math.min(...scores)),
    worstBound: Math.min(...rows.map(({ jointCi95 }) => jointCi95[0])),
    tables: rows,
  };
}

/** A player's win rate, judged against zero as one of so many. */
export function judgedRate(stage: MatchStage, comparisons: number): PanelFigures {
  return figuresOf(measure(stage, 0), stage.plan, comparisons);
}

function measure({ plan, totals }: MatchStage, point: number): Measured {
  const subject = plan.points.at(point) ?? plan.players[0];
  const sums = totals.sums[subject.key] ?? {};
  const [won, delta] = [SUM.won, SUM.delta].map((name) => sumsNamed(sums, name, noMoments()));
  const rate = estimateSparseMean(won, dealScale(plan, subject));
  if (plan.points.length === 0) {
    return { rate, skew: skewOf(won), movedDeals: sumsNamed(sums, SUM.unevenDeals, [0])[0] };
  }
  const [changedHands, movedDeals] = sumsNamed(sums, SUM.changed, [0, 0]);
  return {
    rate,
    delta: estimateSparseMean(delta, dealScale(plan, subject)),
    skew: skewOf(delta),
    movedDeals,
    changedHands,
  };
}

function pool(parts: readonly Measured[], weights: readonly number[]): Measured {
  const judged = parts.map(({ rate, delta }) => delta ?? rate);
  const whole = poolEstimates(judged, weights);
  // Third cumulants add, as variances do.
  const skews = parts.map(({ skew }, at) => {
    const share = (weights[at] * judged[at].stdErr) / (sum(weights) * whole.stdErr);
    return share > 0 ? skew * share * share * share : 0;
  });
  return {
    rate: poolEstimates(
      parts.map(({ rate }) => rate),
      weights,
    ),
    skew: sum(skews),
    movedDeals: sum(parts.map(({ movedDeals }) => movedDeals)),
    ...(parts[0].delta && {
      delta: whole,
      changedHands: sum(parts.map(({ changedHands = 0 }) => changedHands)),
    }),
  };
}

function figuresOf(
  { rate, delta, skew, movedDeals, changedHands }: Measured,
  plan: Plan,
  comparisons: number,
): PanelFigures {
  const judged = delta ?? rate;
  const isKnown = Number.isFinite(judged.stdErr);
  const meanOf = ({ mean }: Estimate): number => (isKnown ? mean : NaN);
  const jointCi95 = allowForSkew(intervalUnder(plan, judged, 0.05 / comparisons), judged, skew);
  const doubtful = isKnown && changedHands === 0 ? 'identical' : 'unclear';
  return {
    [plan.game.tournament ? 'roi' : 'bbPer100']: meanOf(rate),
    stdErr: rate.stdErr,
    ci95: intervalUnder(plan, rate),
    ...(delta && {
      delta: meanOf(delta),
      deltaStdErr: delta.stdErr,
      deltaCi95: intervalUnder(plan, delta),
      changedHands,
    }),
    jointCi95,
    verdict: movedDeals < FEWEST_MOVED_DEALS ? doubtful : verdictFrom(jointCi95),
  };
}
