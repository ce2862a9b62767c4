import type { Stage } from '../experiments/course/stage.ts';
import type { DealRange } from '../experiments/plan/plan.ts';
import type { Batch } from '../experiments/tally/batch.ts';
import type { StrategyRegistry } from '../strategy/registry.ts';
import { type Experiment, playthroughOf, type PlaythroughOf, type StageSpec } from './kinds.ts';
import { stagePlayerOf } from './stage-players.ts';

/** Prepares to play a stage's batches. */
export type BatchSource = (stage: Stage<StageSpec>) => (range: DealRange) => Batch;

export function playingWith(registry: StrategyRegistry): BatchSource {
  return ({ experiment }) => {
    const player = stagePlayerOf(experiment, registry);
    return (range) => player.play(range).batch;
  };
}

/** Plays a whole run in this thread, with no pool and no folder, to the same results. */
export function playCourse<Given extends Experiment>(
  experiment: Given,
  sourceFor: BatchSource,
): PlaythroughOf<Given> {
  const playthrough = playthroughOf(experiment);
  for (let stage = playthrough.current; stage !== undefined; stage = playthrough.current) {
    const play = sourceFor(stage);
    for (const range of stage.missingRanges()) {
      playthrough.add(stage.key, play(range));
      if (stage.isDone) break;
    }
  }
  return playthrough;
}
