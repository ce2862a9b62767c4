import type { Experiment } from '../../config/experiment.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import { type Batch, type DealRange, missingRanges } from '../tally/batch.ts';
import { Course } from './course.ts';
import { Match } from '../trials/match.ts';
import { playBatch } from '../tally/play-batch.ts';
import type { Stage } from './stage.ts';

/** Prepares to play a stage's batches. */
export type StagePlayer = (stage: Stage) => (range: DealRange) => Batch;

export function playingWith(registry: StrategyRegistry): StagePlayer {
  return ({ experiment }) => {
    const match = new Match(experiment, registry);
    return (range) => playBatch(match, range);
  };
}

/** Plays a whole run in this thread, with no pool and no folder, to the same results. */
export function playCourse(experiment: Experiment, playerFor: StagePlayer): Course {
  const course = new Course(experiment);
  for (let stage = course.current; stage !== undefined; stage = course.current) {
    const play = playerFor(stage);
    for (const range of missingRanges(stage.plan, [])) {
      course.add(stage.key, play(range));
      if (stage.isDone) break;
    }
  }
  return course;
}
