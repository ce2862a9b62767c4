import type { ValuesOf } from '../../strategy/parameters.ts';
import type { GameStage } from '../gen3/player-model.ts';
import { chancesIn, type Dossier, foldsIn, raisesIn } from './dossier.ts';
import type { LEARNING_PARAMETERS } from './parameters.ts';
import { FACING, onEveryStreet, PREFLOP, type Situation, UNBET } from './situations.ts';
import { type Answers, TYPICAL } from './typical.ts';

export type LearningValues = ValuesOf<typeof LEARNING_PARAMETERS>;

/** Situations that are alike. Who folds much in some of them is expected to in the rest. */
const KINDRED: readonly (readonly Situation[])[] = [
  [
    PREFLOP.unopened,
    PREFLOP.cold_steal,
    PREFLOP.cold_raise,
    PREFLOP.big_blind_steal,
    PREFLOP.big_blind_raise,
    PREFLOP.cold_reraise,
  ],
  [PREFLOP.limpers],
  [PREFLOP.raise_after_calling],
  [PREFLOP.three_bet, PREFLOP.four_bet],
  onEveryStreet(UNBET),
  onEveryStreet(FACING),
];

const KIN_OF: Situation[][] = [];
for (const kin of KINDRED) for (const one of kin) KIN_OF[one] = kin.filter((at) => at !== one);

/** What is estimated of one opponent from its dossier. Each figure is worked out when first read. */
export class Profile {
  readonly dossier: Dossier;
  readonly stage: GameStage;
  readonly typical: readonly Answers[];
  readonly #values: LearningValues;
  readonly #known: Answers[] = [];

  constructor(dossier: Dossier, stage: GameStage, values: LearningValues) {
    this.dossier = dossier;
    this.stage = stage;
    this.typical = TYPICAL[stage];
    this.#values = values;
  }

  answersIn(situation: Situation): Answers {
    return (this.#known[situation] ??= this.#estimate(situation));
  }

  /** One figure for several situations, each weighted by how often it came up. */
  pooled(
    situations: readonly Situation[],
    rateOf: (answers: Answers) => number,
  ): Record<'value' | 'usual' | 'chances', number> {
    let [value, usual, chances] = [0, 0, 0];
    for (const one of situations) chances += chancesIn(this.dossier, one);
    for (const one of situations) {
      const weight = chances > 0 ? chancesIn(this.dossier, one) / chances : 1 / situations.length;
      value += weight * rateOf(this.answersIn(one));
      usual += weight * rateOf(this.typical[one]);
    }
    return { value, usual, chances };
  }

  /** Folds are estimated among the times that it did not raise, so the two never sum to more than 1. */
  #estimate(situation: Situation): Answers {
    if (this.dossier.hands === 0) return this.typical[situation];
    const raise = this.#rate(situation, RAISING);
    return { raise, fold: (1 - raise) * this.#rate(situation, FOLDING) };
  }

  #rate(situation: Situation, { times, chances, usual }: Measure): number {
    const { dossier, typical } = this;
    const { prior_chances, kindred_prior_chances } = this.#values;
    let [seen, expected, all] = [0, 0, 0];
    for (const one of KIN_OF[situation]) {
      seen += times(dossier, one);
      expected += chances(dossier, one) * usual(typical[one]);
      all += chances(dossier, one);
    }
    const lean = expected > 0 ? leanOf(seen, all, expected / all, kindred_prior_chances) : 1;
    const prior = withOdds(usual(typical[situation]), lean);
    return shrunk(times(dossier, situation), chances(dossier, situation), prior, prior_chances);
  }
}

interface Measure {
  readonly times: (dossier: Dossier, situation: Situation) => number;
  readonly chances: (dossier: Dossier, situation: Situation) => number;
  readonly usual: (answers: Answers) => number;
}

const RAISING: Measure = { times: raisesIn, chances: chancesIn, usual: ({ raise }) => raise };
const FOLDING: Measure = {
  times: foldsIn,
  chances: (dossier, situation) => chancesIn(dossier, situation) - raisesIn(dossier, situation),
  usual: ({ fold, raise }) => fold / (1 - raise),
};

/** The frequency, had `weight` further chances gone as `prior` says. */
export function shrunk(times: number, chances: number, prior: number, weight: number): number {
  return (times + weight * prior) / (chances + weight);
}

/** How many times the usual odds the counts suggest. */
export function leanOf(times: number, chances: number, usual: number, weight: number): number {
  const rate = shrunk(times, chances, usual, weight);
  return (rate * (1 - usual)) / (usual * (1 - rate));
}

/** The chance whose odds are `factor` times those of this one. */
export function withOdds(chance: number, factor: number): number {
  return (chance * factor) / (1 - chance + chance * factor);
}
