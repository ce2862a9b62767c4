import type { MatchSpec } from '../../../engine/config/experiment.ts';
import { RecordedMatch } from '../../../engine/experiments/external/recorded-match.ts';
import type { Recording } from '../../../engine/experiments/external/recording.ts';
import type { DealRange } from '../../../engine/experiments/plan/plan.ts';
import type { Batch } from '../../../engine/experiments/tally/batch.ts';
import { playBatch } from '../../../engine/experiments/tally/play-batch.ts';
import type { ExplainedHand } from '../../../engine/experiments/trials/explain-hand.ts';
import { Match } from '../../../engine/experiments/trials/match.ts';
import {
  matchPlayerOf,
  type StagePlayer,
} from '../../../engine/experiments/trials/stage-player.ts';
import { rowsOf, type SeatRow } from '../../../engine/experiments/trials/trial-rows.ts';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import type { StageSpec } from '../../../engine/kinds/kinds.ts';
import { stagePlayerOf } from '../../../engine/kinds/stage-players.ts';
import type { Digest } from '../../../engine/math/digest.ts';
import { takeUnsteadyTypes } from '../plugins/steadiness.ts';
import type { BatchReply, BatchRequest, TaskContext } from './task.ts';

export const STAGE_TASKS = {
  playBatch({ experiment, range, withPhh }: BatchRequest, context: TaskContext): BatchReply {
    takeUnsteadyTypes();
    const played = playerFor(experiment, context).play(range, {
      withPhh,
      onTrial: context.stillWorking,
    });
    const unsteadyTypes = takeUnsteadyTypes();
    return unsteadyTypes.length > 0
      ? { ...played, batch: { ...played.batch, unsteadyTypes } }
      : played;
  },

  /** Timed in the worker, so that waiting for one does not count. */
  timeBatch(
    request: { experiment: StageSpec; range: DealRange },
    context: TaskContext,
  ): { batch: Batch; seconds: number } {
    const player = playerFor(request.experiment, context);
    const start = performance.now();
    const { batch } = player.play(request.range, { onTrial: context.stillWorking });
    return { batch, seconds: (performance.now() - start) / 1000 };
  },

  /** Plays a batch again. Its digest shows whether it came out as it first did. */
  seatRows(
    {
      experiment,
      range,
      recording,
    }: { experiment: MatchSpec; range: DealRange; recording?: Recording },
    { registry, stillWorking }: TaskContext,
  ): { rows: SeatRow[]; digest: Digest } {
    const source = recording
      ? new RecordedMatch(experiment, registry, recording)
      : new Match(experiment, registry);
    const rows: SeatRow[][] = [];
    const { digest } = playBatch(source, range, (trial) => {
      stillWorking();
      rows.push(rowsOf(trial, source.plan));
    });
    return { rows: rows.flat(), digest };
  },

  explainHand(
    request: { experiment: StageSpec; subject?: string; recording?: Recording } & HandAddress,
    context: TaskContext,
  ): ExplainedHand {
    const { experiment, recording, subject } = request;
    const player = recording
      ? // Only a match has external bots, and so a recording.
        matchPlayerOf(new RecordedMatch(experiment as MatchSpec, context.registry, recording))
      : playerFor(experiment, context);
    return player.explain(request, subject);
  },
};

/** Reading the clock at every decision would slow the simplest bots. */
const DECISIONS_BETWEEN_SIGNS = 16;

let latest: (TaskContext & { json: string; player: StagePlayer }) | undefined;

/**
 * Batches of one run come in a row, so its bots are built once for each worker. They give signs of
 * life as they decide, because one deep tournament with many points can take many minutes.
 */
function playerFor(experiment: StageSpec, { registry, stillWorking }: TaskContext): StagePlayer {
  const json = JSON.stringify(experiment);
  if (
    latest?.json !== json ||
    latest.registry !== registry ||
    latest.stillWorking !== stillWorking
  ) {
    let decisions = 0;
    const player = stagePlayerOf(experiment, registry, () => {
      if (++decisions % DECISIONS_BETWEEN_SIGNS === 0) stillWorking();
    });
    latest = { json, registry, stillWorking, player };
  }
  return latest.player;
}
