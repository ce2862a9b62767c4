import type { Stage } from '../../experiments/course/stage.ts';
import type { DealRange, Subject } from '../../experiments/plan/plan.ts';
import { BatchOrder } from '../../experiments/tally/batch-order.ts';
import { type Batch, rangesBetween } from '../../experiments/tally/batch.ts';
import { mergeNotable, type NotableHands } from '../../experiments/tally/notable-hands.ts';
import { type Digest, formatDigest } from '../../math/digest.ts';
import { allowForSkew, estimateMean, intervalOf, skewOf } from '../../math/estimate.ts';
import { type Moments, noMoments, observe } from '../../math/moments.ts';
import { sum } from '../../math/sum.ts';
import { formatCounted } from '../../reports/numbers.ts';
import {
  type Audit,
  AUDITED,
  type AuditResults,
  type Loss,
  RULE_PREFIX,
  type RuleLoss,
  SOLVER_LOSS,
} from './experiment.ts';
import { type AuditedStreet, streetOfSpot } from './settings.ts';

const STREETS: readonly AuditedStreet[] = ['turn', 'river'];
/** With fewer on a street, its intervals are too narrow more often than they should be. */
const FEWEST_SPOTS = 20;

interface StreetSums {
  /** An observation for each spot. */
  readonly total: Moments;
  solver: number;
  solved: number;
  /** One only for each spot in which the rule lost something. */
  readonly byRule: Map<string, Moments>;
}

export const listOfRule = (street: AuditedStreet, rule: string): string => `${street}/${rule}`;

/** Its deals are spots, each a batch of its own. */
export class AuditStage implements Stage<Audit> {
  readonly key = 'main';
  readonly activity = 'Solving spots';
  readonly experiment: Audit;
  readonly subjects: readonly Subject[];
  readonly plannedHands: number;
  readonly trials: number;
  readonly #order = new BatchOrder();
  readonly #worst: NotableHands = {};
  readonly #sums = { turn: noSums(), river: noSums() };

  constructor(experiment: Audit) {
    const { bot, game } = experiment;
    this.experiment = experiment;
    this.subjects = [{ key: AUDITED, name: bot.name, bot, seats: game.stacks.length }];
    this.plannedHands = this.trials = game.hands;
  }

  get hands(): number {
    return this.#order.deals * (this.plannedHands / this.experiment.spots);
  }

  get digest(): Digest {
    return this.#order.digest;
  }

  get isDone(): boolean {
    return this.#order.deals >= this.experiment.spots;
  }

  missingRanges(done = this.#order.done): Iterable<DealRange> {
    return rangesBetween(done, this.experiment.spots, 1);
  }

  add(batch: Batch): Batch {
    let logged = batch;
    for (const next of this.#order.admit(batch)) {
      const sums = this.#sums[streetOfSpot(next.firstDeal)];
      const { [SOLVER_LOSS]: solver = [], ...rules } = next.sums[AUDITED];
      sums.solver += sum(solver);
      sums.solved += solver.length;
      observe(sums.total, sum(Object.values(rules).flat()));
      for (const [name, [loss]] of Object.entries(rules)) {
        const rule = name.slice(RULE_PREFIX.length);
        const moments = sums.byRule.get(rule) ?? noMoments();
        observe(moments, loss);
        sums.byRule.set(rule, moments);
      }
      const notable = mergeNotable(this.#worst, next.notable);
      if (next === batch) logged = { ...batch, notable };
    }
    return logged;
  }

  storedHand(): undefined {
    return undefined;
  }

  results(): AuditResults {
    const { name, bot, game } = this.experiment;
    const streets = STREETS.map((street) => {
      const { total, solver, solved } = this.#sums[street];
      return {
        street,
        spots: total[0],
        solvedSpots: solved,
        ...lossOf(total),
        solverLoss: solver / (total[0] || 1),
      };
    });
    const scarce = streets.filter(
      ({ solvedSpots }) => solvedSpots > 0 && solvedSpots < FEWEST_SPOTS && this.isDone,
    );
    return {
      kind: 'audit',
      name,
      bot: bot.name,
      spots: this.#order.deals,
      solvedSpots: sum(streets.map(({ solvedSpots }) => solvedSpots)),
      ...added(streets),
      streets,
      rules: STREETS.flatMap((street) => this.#rulesOn(street)).sort(
        (one, other) => other.loss - one.loss,
      ),
      hands: this.hands,
      plannedHands: this.plannedHands,
      deals: this.#order.deals,
      complete: this.isDone,
      seed: game.seed,
      signature: formatDigest(this.digest),
      reproducible: true,
      warnings: scarce.map(
        ({ street, solvedSpots }) =>
          `The ${street} has only ${formatCounted(solvedSpots, 'spot')}, so its intervals may be too narrow. Use more spots.`,
      ),
    };
  }

  #rulesOn(street: AuditedStreet): RuleLoss[] {
    const { total, byRule } = this.#sums[street];
    return Array.from(byRule, ([rule, [spots, ...powers]]) => ({
      rule,
      street,
      ...lossOf([total[0], ...powers]),
      spots,
      worstSpots: (this.#worst[listOfRule(street, rule)] ?? []).flatMap(
        ({ hand, chips, decision }) =>
          decision ? { hand, bigBlinds: chips / this.experiment.game.bigBlind, ...decision } : [],
      ),
    }));
  }
}

const noSums = (): StreetSums => ({ total: noMoments(), solver: 0, solved: 0, byRule: new Map() });

/** Losses have a long tail, and none is below zero. */
function lossOf(moments: Moments): Loss {
  const estimate = estimateMean(moments);
  const [low, high] = allowForSkew(intervalOf(estimate), estimate, skewOf(moments));
  return { loss: estimate.mean, lossCi95: [Math.max(0, low), high] };
}

/** The streets are sampled apart, so their margins add as squares. */
function added(parts: readonly Loss[]): Loss {
  const loss = sum(parts.map((part) => part.loss));
  const [below, above] = [0, 1].map((end) => {
    const margins = parts.map((part) => part.lossCi95[end] - part.loss);
    return Math.sqrt(sum(margins.map((margin) => margin * margin)));
  });
  return { loss, lossCi95: [loss - below, loss + above] };
}
