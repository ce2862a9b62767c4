import type { MatchSpec } from '../../../engine/config/experiment.ts';
import { RecordedMatch } from '../../../engine/experiments/external/recorded-match.ts';
import type { Recording } from '../../../engine/experiments/external/recording.ts';
import type { DealRange } from '../../../engine/experiments/plan/plan.ts';
import type { Batch } from '../../../engine/experiments/tally/batch.ts';
import { playBatch } from '../../../engine/experiments/tally/play-batch.ts';
import {
  type DecisionRow,
  decisionRowsOf,
} from '../../../engine/experiments/trials/decision-rows.ts';
import type { ExplainedHand } from '../../../engine/experiments/trials/explain-hand.ts';
import { Match } from '../../../engine/experiments/trials/match.ts';
import {
  matchPlayerOf,
  type StagePlayer,
} from '../../../engine/experiments/trials/stage-player.ts';
import { rowsOf, type SeatRow } from '../../../engine/experiments/trials/trial-rows.ts';
import type { HandAddress, TrialSource } from '../../../engine/experiments/trials/trial.ts';
import type { StageSpec } from '../../../engine/kinds/kinds.ts';
import { stagePlayerOf } from '../../../engine/kinds/stage-players.ts';
import type { Digest } from '../../../engine/math/digest.ts';
import { takeUnsteadyTypes } from '../plugins/steadiness.ts';
import { permitted } from '../served/permitted.ts';
import type { BatchReply, BatchRequest, Permitted, TaskContext } from './task.ts';

/** A batch that is to be played again. */
export interface Replay extends Permitted {
  readonly experiment: MatchSpec;
  readonly range: DealRange;
  readonly recording?: Recording;
}

function sourceOf({ experiment, recording, permit }: Replay, context: TaskContext): TrialSource {
  const { registry } = permitted(context, permit);
  return recording
    ? new RecordedMatch(experiment, registry, recording)
    : new Match(experiment, registry);
}

export const STAGE_TASKS = {
  playBatch(request: BatchRequest, context: TaskContext): BatchReply {
    const { experiment, range, withPhh, permit } = request;
    takeUnsteadyTypes();
    const played = playerFor(experiment, permitted(context, permit)).play(range, {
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
  seatRows(request: Replay, context: TaskContext): { rows: SeatRow[]; digest: Digest } {
    const source = sourceOf(request, context);
    const rows: SeatRow[][] = [];
    const { digest } = playBatch(source, request.range, (trial) => {
      context.stillWorking();
      rows.push(rowsOf(trial, source.plan));
    });
    return { rows: rows.flat(), digest };
  },

  /** The same for its decisions: those of one player, if it is named. */
  decisionRows(
    request: Replay & { player?: string },
    context: TaskContext,
  ): { rows: DecisionRow[]; digest: Digest } {
    // A source keeps its place in a session, so watching has one of its own.
    const [source, watched] = [sourceOf(request, context), sourceOf(request, context)];
    const rows: DecisionRow[][] = [];
    const { digest } = playBatch(source, request.range, ({ index }) => {
      context.stillWorking();
      rows.push(decisionRowsOf(watched, index, request.player));
    });
    return { rows: rows.flat(), digest };
  },

  explainHand(
    request: { experiment: StageSpec; subject?: string; recording?: Recording } & HandAddress &
      Permitted,
    given: TaskContext,
  ): ExplainedHand {
    const { experiment, recording, subject } = request;
    const context = permitted(given, request.permit);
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
