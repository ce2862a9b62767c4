import type { MatchSpec, Simulation } from '../../config/experiment.ts';
import { claimDistinctName } from '../../config/read/distinct-name.ts';
import type { Course, Progress } from '../../experiments/course/course.ts';
import { MatchStage } from '../../experiments/course/match-stage.ts';
import type { Extent, Stage } from '../../experiments/course/stage.ts';
import { rateOf } from '../../experiments/results/results.ts';
import { sum } from '../../math/sum.ts';
import { derivedSeed, STREAM } from '../../play/streams.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { ROUNDS } from '../../training/plan.ts';
import {
  DATA_PARAMETER,
  type Measure,
  TRAINED_TYPE,
  type Training,
  trainingPlanOf,
  type TrainingResults,
} from './experiment.ts';
import { TrainingStage } from './training-stage.ts';

/**
 * Strength grows with the logarithm of the iterations, so each measure comes after about twice as many
 * as the one before. Iterations go with the square of the rounds.
 */
const MEASURED_ROUNDS = [128, 64, 32, 16, 8, 4, 2, 1].map((parts) =>
  Math.round(ROUNDS / Math.sqrt(parts)),
);

/** Stages of training, each followed by a match that measures the strategy so far. */
export class TrainingCourse implements Course<MatchSpec, TrainingResults> {
  readonly #training: Training;
  readonly #matches: { iterations: number; stage: MatchStage }[] = [];
  #latest: TrainingStage | undefined;

  constructor(training: Training) {
    this.#training = training;
  }

  *stages(): Generator<Stage<MatchSpec>, undefined> {
    const plan = trainingPlanOf(this.#training);
    for (const rounds of MEASURED_ROUNDS) {
      const trained = new TrainingStage(plan, this.#latest?.rounds ?? 0, rounds);
      this.#latest = trained;
      yield trained;
      const match = measureOf(this.#training, trained.snapshot?.data ?? '');
      const stage = new MatchStage(`measure.${rounds}`, 'Measuring its strength', match);
      this.#matches.push({ iterations: trained.plannedHands, stage });
      yield stage;
    }
  }

  /** The latest measure first. */
  get tables(): MatchStage[] {
    return this.#matches.map(({ stage }) => stage).reverse();
  }

  /** In iterations, as is the progress. */
  get extent(): Extent {
    return { hands: this.#latest?.hands ?? 0, plannedHands: this.#training.plan.iterations };
  }

  get progress(): Progress {
    const { hands, plannedHands } = this.extent;
    if (this.#isComplete) return { hands, plannedHands, activity: 'Training' };
    const open = this.tables.find(({ isDone }) => !isDone);
    const activity = open
      ? `${open.activity}: ${Math.floor((100 * open.hands) / open.plannedHands)}%`
      : 'Training';
    return { hands: Math.min(hands, plannedHands - 1), plannedHands, activity };
  }

  /** Once it is complete. */
  get trainedBot(): BotSpec | undefined {
    return this.#isComplete ? this.tables[0].plan.players[0].bot : undefined;
  }

  get #isComplete(): boolean {
    return this.#matches.length === MEASURED_ROUNDS.length && this.tables[0].isDone;
  }

  results(): TrainingResults {
    const { name, game, opponent, plan } = this.#training;
    const seats = game.stacks.length;
    const done = this.#matches.filter(({ stage }) => stage.isDone);
    return {
      kind: 'training',
      name,
      iterations: this.extent.hands,
      plannedIterations: plan.iterations,
      hands: sum(this.tables.map(({ hands }) => hands)),
      plannedHands: MEASURED_ROUNDS.length * seats * Math.ceil(game.hands / seats),
      deals: this.tables.at(-1)?.totals.deals ?? 0,
      complete: this.#isComplete,
      seed: game.seed,
      signature: '',
      reproducible: game.entropy === undefined,
      warnings: done.at(-1)?.stage.results().warnings ?? [],
      opponent: opponent.name,
      measures: done.map(({ iterations, stage }): Measure => {
        const [own] = stage.results().players;
        const { ci95, stats } = own;
        return { iterations, hands: stage.hands, bbPer100: rateOf(own), ci95, stats };
      }),
    };
  }
}

/** Every measure has the same deals, so that the differences between them are less a matter of luck. */
function measureOf({ name, game, opponent, params }: Training, data: string): Simulation {
  const member = { id: TRAINED_TYPE, type: TRAINED_TYPE, weight: 1, foldIsNotApplicable: false };
  const bot: BotSpec = {
    name,
    voting: 'first_applicable',
    strategies: [{ ...member, params: { [DATA_PARAMETER]: data, ...params } }],
  };
  const opponentName = claimDistinctName(opponent.name, new Set([name]));
  return {
    kind: 'simulation',
    name,
    game: { ...game, seed: derivedSeed(game.seed, STREAM.strength) },
    players: [
      { name, bot, count: 1 },
      { name: opponentName, bot: opponent, count: game.stacks.length - 1 },
    ],
  };
}
