import { setMaxListeners } from 'node:events';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { counted } from '../../../engine/config/wording.ts';
import type { Progress } from '../../../engine/experiments/course/course.ts';
import type { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import type { Extent, Stage } from '../../../engine/experiments/course/stage.ts';
import type { Recording } from '../../../engine/experiments/external/recording.ts';
import type { SubjectDetails } from '../../../engine/experiments/results/details.ts';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { extendedTo } from '../../../engine/kinds/extend.ts';
import {
  botsOf,
  hasExternalBots,
  hasServedBots,
  kindOf,
  playthroughOf,
  type Experiment,
  type PlaythroughOf,
  type Results,
  type StageSpec,
} from '../../../engine/kinds/kinds.ts';
import { reportOf } from '../../../engine/kinds/reports.ts';
import { partsChangedSince } from '../../../engine/kinds/revisions.ts';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { keepRunData, noteRunData, whyDataIsLacking } from '../data-files/run-data.ts';
import { requireConsent } from '../external/consent.ts';
import { findRecording } from '../external/find-recording.ts';
import { whyProgramsDiffer } from '../external/program-files.ts';
import { errorCodeOf, fileError, fileFaultOf, onFile } from '../files/text-files.ts';
import { whyNotLoaded, type Plugin } from '../plugins/plugin-identity.ts';
import { type Permit, permitFor } from '../served/permit.ts';
import { HostedTraining } from '../training/hosted-training.ts';
import type { Executor } from '../workers/executor.ts';
import type { HostedKind, StageDesk } from './hosted-kind.ts';
import { newManifest, THIS_ENGINE, type RunManifest } from './manifest.ts';
import {
  logFileOf,
  readManifest,
  requireUnused,
  writeConfigCopy,
  writeFoundBot,
  writeManifest,
} from './run-folder.ts';
import { lockRun } from './run-lock.ts';
import { LogWriter, readLog } from './run-log.ts';
import { inOrder } from './schedule.ts';
import { atOnce, inTurns, type Steps } from './turns.ts';

export interface PlayOptions {
  /** Stops the run. What has been logged stays, and a later `play` carries on from there. */
  readonly signal?: AbortSignal;
  /** Raises the run's length to this many hands, or tournaments. */
  readonly hands?: number;
  /** Whether the user has allowed the commands of the run's external and served bots. */
  readonly allowCommands?: boolean;
  /** Workers on this machine, for work that cannot go where the batches do. */
  readonly localExecutor?: Executor;
  /** Told of anything unusual that the run gets over by itself. */
  readonly onNotice?: (text: string) => void;
  /** Called after each batch. */
  readonly onProgress?: (progress: Progress) => void;
  /** Receives every hand that this call plays, in order, as `.phhs` text. */
  readonly onPhh?: (sections: string) => void;
}

interface StoredRun {
  readonly manifest: RunManifest;
  readonly played: PlaythroughOf;
  readonly damagedRecords: number;
}

/** Enough queued batches that no worker idles while an earlier batch is awaited. */
const BATCHES_AHEAD_PER_WORKER = 3;

/** A run folder, opened. Pausing, cancelling, resuming and extending are all calls of `play`. */
export class Run {
  readonly folder: string;
  #stored: StoredRun;

  /** Opens an existing run, of any engine version. */
  constructor(folder: string, stored = atOnce(readRun(resolve(folder)))) {
    this.folder = resolve(folder);
    this.#stored = stored;
  }

  /** The same, without holding up the process: a night's log takes many seconds to read. */
  static async open(folder: string): Promise<Run> {
    return new Run(folder, await inTurns(readRun(resolve(folder))));
  }

  /** Starts a run in a folder that is empty or does not exist. Nothing is played yet. */
  static create(folder: string, experiment: Experiment, plugins: readonly Plugin[] = []): Run {
    onFile(folder, () => {
      mkdirSync(folder, { recursive: true });
      const release = lockRun(folder);
      try {
        requireUnused(folder);
        keepRunData(folder, experiment);
        writeManifest(folder, newManifest(experiment, plugins));
      } finally {
        release();
      }
    });
    return new Run(folder);
  }

  get manifest(): RunManifest {
    return this.#stored.manifest;
  }

  get experiment(): Experiment {
    return this.manifest.experiment;
  }

  /** Lines of the log that failed their checksum when it was read. */
  get damagedRecords(): number {
    return this.#stored.damagedRecords;
  }

  get progress(): Progress {
    return this.#played.course.progress;
  }

  /** Of its own hands, without any later check on their result. */
  get extent(): Extent {
    const { hands, plannedHands } = this.#played.course.extent;
    return { hands, plannedHands };
  }

  /** The stage that is played next. */
  get current(): Stage<StageSpec> | undefined {
    return this.#played.current;
  }

  get isComplete(): boolean {
    return this.current === undefined;
  }

  get tables(): readonly Stage<StageSpec>[] {
    return this.#played.course.tables;
  }

  get #played(): PlaythroughOf {
    return this.#stored.played;
  }

  /** What numbered hands belong to. `table` counts from 0, here and below. */
  tableAt(table?: number): Stage<StageSpec> {
    return this.#played.tableAt(table);
  }

  /** The same, for a look at its players and points. */
  matchAt(table?: number): MatchStage {
    return this.#played.matchAt(table);
  }

  /** Why these workers could not play the run's hands as they were played, if they could not. */
  whyNotPlayable({ plugins }: Pick<Executor, 'plugins'>): string | undefined {
    const changed = partsChangedSince(this.manifest.revisions);
    if (changed.length === 0) {
      return whyNotLoaded(this.manifest.plugins, plugins) ?? whyDataIsLacking(this.experiment);
    }
    return (
      `it was made by Holdem Lab ${this.manifest.engine.version}, and this version ` +
      `(${THIS_ENGINE.version}) plays hands differently in: ${changed.join(', ')}`
    );
  }

  /** The same, or why its bots' programs are no longer those that began it. */
  whyNotResumable(executor: Pick<Executor, 'plugins'>): string | undefined {
    return this.whyNotPlayable(executor) ?? whyProgramsDiffer(this.manifest.programFiles ?? []);
  }

  /** The same for playing its hands again. External bots' are recorded, so they may have changed. */
  whyNotReplayable(executor: Pick<Executor, 'plugins'>): string | undefined {
    const isAsked = hasServedBots(this.experiment);
    return isAsked ? this.whyNotResumable(executor) : this.whyNotPlayable(executor);
  }

  /** The strategy types that have answered one question in two ways. */
  get unsteadyTypes(): readonly string[] {
    return this.#played.unsteadyTypes;
  }

  /** Undefined if that is the length that it has. Throws an InputError if it cannot have it. */
  extendedTo(hands: number): Experiment | undefined {
    return extendedTo(hands, this.experiment, this.#played);
  }

  results(): Results {
    return this.#played.results();
  }

  /** `key` is that of a player or point in the results. */
  details(key: string, table?: number): SubjectDetails {
    return this.#played.detailsOf(key, table);
  }

  /** What a hand with external bots is replayed from. Other hands need nothing but their seed. */
  async recordingOf({ hand }: HandAddress, table?: number): Promise<Recording | undefined> {
    if (!hasExternalBots(this.tableAt(table).experiment)) return undefined;
    const { key, totals, plan } = this.matchAt(table);
    const found = await inTurns(
      findRecording(logFileOf(this.folder), this.manifest, key, hand - 1),
    );
    if (found !== undefined) return found;
    const played = totals.deals * plan.trialsPerDeal;
    throw new InputError(
      `there is no hand ${hand}: this run has played ${counted(played, 'hand')}`,
    );
  }

  /** Stores a new length, and plays nothing. */
  async extend(hands: number): Promise<void> {
    const release = lockRun(this.folder);
    try {
      this.#stored = await inTurns(readRun(this.folder));
      await this.#store(this.#asLongAs(hands));
    } finally {
      release();
    }
  }

  /** Plays what is missing. Resolves when the run is complete or the signal has stopped it. */
  async play(executor: Executor, options: PlayOptions = {}): Promise<void> {
    let release: (() => void) | undefined;
    try {
      release = lockRun(this.folder);
      // Another program may have added to the run since it was opened.
      this.#stored = await inTurns(readRun(this.folder), options.signal);
      const longer = this.#asLongAs(options.hands);
      if (longer === undefined && this.isComplete) return this.#keepFoundBot();
      const reason = this.whyNotResumable(executor);
      if (reason !== undefined) throw fileError(this.folder, `cannot resume this run: ${reason}`);
      requireConsent(this.experiment, options.allowCommands, 'pass allowCommands: true');
      await this.#store(longer, options.signal);
      keepRunData(this.folder, this.experiment);
      writeConfigCopy(this.folder, this.experiment);
      const played = this.#played;
      const hosted = hostedKindOf(this);
      const permit = permitFor(botsOf(this.experiment));
      for (let stage = played.current; stage !== undefined; stage = played.current) {
        const work = hosted?.workOn(stage);
        if (work) await this.#hostStage(stage, work, executor, options);
        else await this.#playStage(stage, executor, options, permit);
      }
      this.#keepFoundBot();
    } catch (error) {
      if (options.signal?.aborted) return;
      if (errorCodeOf(error) === undefined) throw error;
      const advice = 'what was played is kept, and the run can be resumed';
      throw new Error(`${this.folder}: ${fileFaultOf(error)}; ${advice}`, { cause: error });
    } finally {
      release?.();
    }
  }

  async #playStage(
    stage: Stage<StageSpec>,
    executor: Executor,
    options: PlayOptions,
    permit: Permit | undefined,
  ): Promise<void> {
    const { signal, onProgress } = options;
    const onPhh = stage === this.tables[0] ? options.onPhh : undefined;
    const request = { experiment: stage.experiment, withPhh: onPhh !== undefined, permit };
    const task = hasExternalBots(stage.experiment) ? 'dealBatch' : 'playBatch';
    const leaving = new AbortController();
    const stop = signal ? AbortSignal.any([signal, leaving.signal]) : leaving.signal;
    setMaxListeners(0, stop);
    const replies = inOrder(
      stage.missingRanges(),
      () => executor.size * BATCHES_AHEAD_PER_WORKER,
      (range) => executor.run(task, { ...request, range }, stop),
    );
    const log = new LogWriter(logFileOf(this.folder), this.manifest.id);
    try {
      for await (const { batch, phh, failure } of replies) {
        log.append(stage.key, this.#played.add(stage.key, batch));
        if (failure !== undefined) throw new Error(failure);
        onPhh?.(phh);
        onProgress?.(this.progress);
        if (stage.isDone) break;
      }
    } finally {
      leaving.abort();
      log.close();
    }
  }

  async #hostStage(
    { key }: Stage,
    work: (desk: StageDesk) => Promise<void>,
    executor: Executor,
    { signal, localExecutor = executor, onProgress, onNotice }: PlayOptions,
  ): Promise<void> {
    const leaving = new AbortController();
    const stop = signal ? AbortSignal.any([signal, leaving.signal]) : leaving.signal;
    setMaxListeners(0, stop);
    const log = new LogWriter(logFileOf(this.folder), this.manifest.id);
    try {
      await work({
        executor: localExecutor,
        signal: stop,
        log: (batch) => log.append(key, this.#played.add(key, batch)),
        onProgress: () => onProgress?.(this.progress),
        onNotice: (text) => onNotice?.(text),
      });
    } finally {
      leaving.abort();
      log.close();
    }
  }

  async #store(experiment: Experiment | undefined, signal?: AbortSignal): Promise<void> {
    if (experiment === undefined) return;
    writeManifest(this.folder, { ...this.manifest, experiment });
    this.#stored = await inTurns(readRun(this.folder), signal);
  }

  #keepFoundBot(): void {
    const found = kindOf(this.experiment).foundBot?.(this.#played.course);
    const bot = found && (hostedKindOf(this)?.finish(found) ?? found);
    if (bot) writeFoundBot(this.folder, bot, reportOf(this.experiment).verdict(this.results()));
  }

  #asLongAs(hands: number | undefined): Experiment | undefined {
    try {
      return hands === undefined ? undefined : this.extendedTo(hands);
    } catch (error) {
      throw fileError(this.folder, messageOf(error));
    }
  }
}

function hostedKindOf({ folder, manifest: { id, experiment } }: Run): HostedKind | undefined {
  return experiment.kind === 'training' ? new HostedTraining(folder, id, experiment) : undefined;
}

function* readRun(folder: string): Steps<StoredRun> {
  const manifest = readManifest(folder);
  noteRunData(folder);
  const played = playthroughOf(manifest.experiment);
  const log = logFileOf(folder);
  const damagedRecords = yield* readLog(log, manifest, (stage, batch) => played.add(stage, batch));
  return { manifest, played, damagedRecords };
}
