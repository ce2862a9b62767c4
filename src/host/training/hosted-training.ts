import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Stage } from '../../../engine/experiments/course/stage.ts';
import { FOUND_BOT_FILE } from '../../../engine/kinds/kind.ts';
import {
  DATA_PARAMETER,
  TRAINED_TYPE,
  type Training,
  trainingPlanOf,
} from '../../../engine/kinds/training/experiment.ts';
import { type Snapshot, TrainingStage } from '../../../engine/kinds/training/training-stage.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { type BotSpec, leavesOf, withSetting } from '../../../engine/strategy/bot-spec.ts';
import { DATA_EXTENSION } from '../../../engine/strategy/data-reference.ts';
import type { TrainingPlan } from '../../../engine/training/plan.ts';
import { packedData } from '../data-files/read-data.ts';
import { keepInRun, storeDataFile } from '../data-files/write-data.ts';
import { checksumOf } from '../files/checksum.ts';
import { fileError } from '../files/text-files.ts';
import type { HostedKind, StageDesk } from '../runs/hosted-kind.ts';
import {
  type Checkpoint,
  hasCheckpoint,
  readCheckpoint,
  removeCheckpoint,
  removeHalfCheckpoints,
  writeCheckpoint,
} from './checkpoint.ts';
import { iterationsAt, trainUpTo } from './rounds.ts';

/** Between checkpoints. A kill loses this much, and the lanes that were under way. */
const LEAST_GAP_MS = 30_000;
/** A large state or a slow disk makes the gap longer, so that saving takes about this share of the time. */
const SAVING_SHARE = 0.01;

const FOUND_DATA_FILE = parse(FOUND_BOT_FILE).name + DATA_EXTENSION;

/** Plays a run's stages of training, and keeps what has been learnt in its folder. */
export class HostedTraining implements HostedKind {
  readonly #folder: string;
  readonly #runId: string;
  readonly #plan: TrainingPlan;
  /** Held from one stage to the next. */
  #point: Checkpoint | undefined;
  #saveDueAt = performance.now() + LEAST_GAP_MS;

  constructor(folder: string, runId: string, training: Training) {
    this.#folder = folder;
    this.#runId = runId;
    this.#plan = trainingPlanOf(training);
  }

  workOn(stage: Stage): ((desk: StageDesk) => Promise<void>) | undefined {
    return stage instanceof TrainingStage ? (desk) => this.#play(stage, desk) : undefined;
  }

  /** The data goes beside the bot's file, so that the two can be copied anywhere. */
  finish(found: BotSpec): BotSpec {
    const file = join(this.#folder, FOUND_DATA_FILE);
    if (!existsSync(file)) {
      const reference = String(leavesOf(found)[0].params[DATA_PARAMETER]);
      storeDataFile(file, packedData(reference));
    }
    removeCheckpoint(this.#folder);
    return withSetting(found, `${TRAINED_TYPE}.${DATA_PARAMETER}`, FOUND_DATA_FILE);
  }

  async #play(stage: TrainingStage, desk: StageDesk): Promise<void> {
    const point = await this.#pointFor(stage, desk);
    this.#point = point;
    if (!(stage.key in point.snapshots)) {
      try {
        await this.#train(stage, point, desk);
        point.snapshots[stage.key] = await this.#snapshotOf(point, desk);
      } catch (error) {
        if (desk.signal.aborted) {
          await this.#save(point);
          desk.log(stage.record());
        }
        throw error;
      }
      await this.#save(point);
    }
    desk.log(stage.record(point.snapshots[stage.key]));
    desk.onProgress();
  }

  /** The checkpoint if the stage can be reached from there, or else the very start. */
  async #pointFor(stage: TrainingStage, desk: StageDesk): Promise<Checkpoint> {
    removeHalfCheckpoints(this.#folder);
    const kept = this.#point ?? (await readCheckpoint(this.#folder, this.#runId));
    const isPast =
      kept && (kept.round > stage.rounds || (kept.round === stage.rounds && kept.lane));
    if (kept && (!isPast || stage.key in kept.snapshots)) return kept;
    if (stage.hands > 0 || hasCheckpoint(this.#folder)) {
      desk.onNotice(
        `${this.#folder}: it has no checkpoint that it can go on from, so the training starts again, to the same result`,
      );
    }
    stage.hands = 0;
    desk.onProgress();
    try {
      const state = await desk.executor.run('startTraining', this.#plan, desk.signal);
      return { round: 0, lane: 0, state, snapshots: {} };
    } catch (error) {
      throw error instanceof InputError ? fileError(this.#folder, error.message) : error;
    }
  }

  async #train(stage: TrainingStage, point: Checkpoint, desk: StageDesk): Promise<void> {
    const lanes = trainUpTo(stage.rounds, this.#plan, point, desk);
    let loggedRound = point.round;
    do {
      stage.hands = iterationsAt(this.#plan, point);
      desk.onProgress();
      if (performance.now() < this.#saveDueAt) continue;
      await this.#save(point);
      // At most a line for each round, however long they are.
      if (point.round > loggedRound) desk.log(stage.record());
      loggedRound = point.round;
    } while (!(await lanes.next()).done);
  }

  async #snapshotOf({ state }: Checkpoint, { executor, signal }: StageDesk): Promise<Snapshot> {
    const body = await executor.run('blueprint', { plan: this.#plan, state }, signal);
    const checksum = Buffer.from(checksumOf(body), 'hex');
    return {
      data: keepInRun(this.#folder, TRAINED_TYPE, body),
      digest: [checksum.readUInt32BE(0), checksum.readUInt32BE(4)],
    };
  }

  async #save(point: Checkpoint): Promise<void> {
    const start = performance.now();
    await writeCheckpoint(this.#folder, this.#runId, point);
    const end = performance.now();
    this.#saveDueAt = end + Math.max(LEAST_GAP_MS, (end - start) / SAVING_SHARE);
  }
}
