import type { Game } from '../../config/experiment.ts';
import { cashSessionOf } from '../../config/sessions.ts';
import { sum } from '../../math/sum.ts';
import type { Subject } from '../plan/plan.ts';
import type { CommonResults } from '../results/results.ts';
import { sessionWarnings } from '../results/warnings.ts';
import { MatchStage } from './match-stage.ts';
import type { Extent, Stage } from './stage.ts';

// A run is a course of stages, such as a sweep and then its confirmation. A stage is cut into batches
// of deals, which workers play in any order and which come back as named sums. Sums are merged in the
// order of the deals, and each stage follows from the results of those before it, so the batches are
// all that a run has to store: its estimates are the same bits on any pool, and after any stop.

/** `hands` reaches `plannedHands` only when the whole run is complete. */
export interface Progress extends Extent {
  readonly activity: string;
  /** Present once the run's own hands are played, and these are of a later check on its result. */
  readonly isFollowUp?: true;
}

/** The stages of one kind of run. Their keys and their order are part of the run format. */
export interface Course<Spec = unknown, Results = CommonResults> {
  /** Resumed each time that the stage before is done. It yields at least one. */
  stages(): Generator<Stage<Spec>, undefined>;
  /** The stages whose players and hands can be looked at, the main one first. */
  readonly tables: readonly Stage<Spec>[];
  /** Those that follow from no result, and so can take their batches before their turn. */
  readonly fixedStages?: readonly Stage<Spec>[];
  readonly progress: Progress;
  /** Counted as the experiment's `game.hands` is. */
  readonly extent: Extent;
  results(): Results;
  /** Who an external bot's faults are put down to; by default the subject's name. */
  culpritOf?(subject: Subject): string;
}

/** Of several stages together, with the activity of the first that is unfinished. */
export function progressOf(stages: readonly Stage[]): Progress {
  const { activity } = stages.find(({ isDone }) => !isDone) ?? stages[stages.length - 1];
  return {
    activity,
    hands: sum(stages.map(({ hands }) => hands)),
    plannedHands: sum(stages.map(({ plannedHands }) => plannedHands)),
  };
}

/** How far several stages have come together, on a scale that ends at `plannedHands`. */
export function extentAs(plannedHands: number, stages: readonly Stage[]): Extent {
  const whole = progressOf(stages);
  return { hands: Math.floor(plannedHands * (whole.hands / whole.plannedHands)), plannedHands };
}

/** The main stages, or a later check on their result while that is being played. */
export function progressWith(
  main: readonly Stage[],
  followUps: readonly (readonly Stage[] | undefined)[],
): Progress {
  const open = followUps.find((stages) => stages?.some(({ isDone }) => !isDone));
  return open ? { ...progressOf(open), isFollowUp: true } : progressOf(main);
}

/** The course of a run whose stages are all known from the start. Its length is the game's. */
export function fixedCourse<Spec, Results>(
  stages: readonly Stage<Spec>[],
  { hands }: Game,
  results: () => Results,
): Course<Spec, Results> {
  return {
    *stages(): Generator<Stage<Spec>, undefined> {
      yield* stages;
    },
    tables: stages,
    fixedStages: stages,
    get extent() {
      return extentAs(hands, stages);
    },
    get progress() {
      return progressOf(stages);
    },
    results,
  };
}

/** What every kind reports, of a run of several stages. The playthrough sets the signature. */
export function commonResultsOf(
  { name, game }: { name: string; game: Game },
  stages: readonly MatchStage[],
): CommonResults {
  return {
    name,
    ...(game.tournament && { countedIn: 'tournaments' as const }),
    ...extentAs(game.hands, stages),
    deals: sum(stages.map(({ totals }) => totals.deals)),
    ...(cashSessionOf(game) && { sessionHands: game.sessionHands }),
    complete: stages.every(({ isDone }) => isDone),
    ...(game.isExtended && { extended: true as const }),
    seed: game.seed,
    signature: '',
    reproducible: game.entropy === undefined,
    warnings: sessionWarnings(stages.map(({ plan }) => plan)),
  };
}

/** The course of a run that has only one stage. */
export function courseOfOne<Spec, Results>(
  stage: Stage<Spec>,
  results: () => Results,
): Course<Spec, Results> {
  return {
    *stages(): Generator<Stage<Spec>, undefined> {
      yield stage;
    },
    tables: [stage],
    extent: stage,
    get progress() {
      return progressOf([stage]);
    },
    results,
  };
}
