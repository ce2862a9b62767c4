import { setMaxListeners } from 'node:events';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Experiment, trialsOf } from '../../../engine/config/experiment.ts';
import { hasExternalBots } from '../../../engine/config/read/external-limits.ts';
import { counted } from '../../../engine/config/wording.ts';
import { missingRanges } from '../../../engine/experiments/tally/batch.ts';
import { Course, type Progress } from '../../../engine/experiments/course/course.ts';
import { detailsOf, type SubjectDetails } from '../../../engine/experiments/results/details.ts';
import type { Recording } from '../../../engine/experiments/external/recording.ts';
import { type Plan, planOf } from '../../../engine/experiments/plan/plan.ts';
import type { Results } from '../../../engine/experiments/results/results.ts';
import type { Stage } from '../../../engine/experiments/course/stage.ts';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { verdictOf } from '../../../engine/reports/verdict.ts';
import type { Executor } from '../workers/executor.ts';
import { requireConsent } from '../external/consent.ts';
import { findRecording } from '../external/find-recording.ts';
import { type Plugin, whyNotLoaded } from '../plugins/plugin-identity.ts';
import {
  logFileOf,
  newManifest,
  readManifest,
  requireUnused,
  type RunManifest,
  THIS_ENGINE,
  writeConfigCopy,
  writeFoundBot,
  writeManifest,
} from './run-folder.ts';
import { lockRun } from './run-lock.ts';
import { LogWriter, readLog } from './run-log.ts';
import { inOrder } from './schedule.ts';
import { errorCodeOf, fileError, fileFaultOf, onFile } from '../files/text-files.ts';
import { atOnce, inTurns, type Steps } from './turns.ts';

export interface PlayOptions {
  /** Stops the run. What has been logged stays, and a later `play` carries on from there. */
  readonly signal?: AbortSignal;
  /** Raises the run's length to this many hands, or tournaments. */
  readonly hands?: number;
  /** Whether the user has allowed the commands of the run's external bots. */
  readonly allowCommands?: boolean;
  /** Called after each batch. */
  readonly onProgress?: (progress: Progress) => void;
  /** Receives every hand that this call plays, in order, as `.phhs` text. */
  readonly onPhh?: (sections: string) => void;
}

interface StoredRun {
  readonly manifest: RunManifest;
  readonly course: Course;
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

  /** What the numbered hands belong to. In a search, that is the found bot's confirmation. */
  get shownExperiment(): Experiment {
    return this.#main.experiment;
  }

  get plan(): Plan {
    return this.#main.plan;
  }

  /** Lines of the log that failed their checksum when it was read. */
  get damagedRecords(): number {
    return this.#stored.damagedRecords;
  }

  get progress(): Progress {
    return this.#stored.course.progress;
  }

  get #main(): Stage {
    return this.#stored.course.main;
  }

  /** Why these workers could not play the run's hands as they were played, if they could not. */
  whyNotPlayable({ plugins }: Pick<Executor, 'plugins'>): string | undefined {
    const { version, signature } = this.manifest.engine;
    if (signature === THIS_ENGINE.signature) return whyNotLoaded(this.manifest.plugins, plugins);
    return (
      `it was made by Holdem Lab ${version} (engine ${signature}), and this version ` +
      `(${THIS_ENGINE.version}, engine ${THIS_ENGINE.signature}) plays hands differently`
    );
  }

  results(): Results {
    return this.#stored.course.results();
  }

  /** `key` is that of a player or point in the results. */
  details(key: string): SubjectDetails {
    const subject = [...this.plan.players, ...this.plan.points].find((one) => one.key === key);
    if (subject === undefined) throw new InputError(`this run has no player or point "${key}"`);
    return detailsOf(this.plan, subject, this.#main.totals);
  }

  /** The PHH text of a hand, if the log keeps it as one of the biggest wins or losses. */
  storedHand({ tournament, hand }: HandAddress): string | undefined {
    const notable = Object.values(this.#main.totals.notable).flat();
    return notable.find(
      (entry) => entry.tournament === tournament && entry.hand === hand && entry.phh !== undefined,
    )?.phh;
  }

  /** What a hand with external bots is replayed from. Other hands need nothing but their seed. */
  async recordingOf({ hand }: HandAddress): Promise<Recording | undefined> {
    const { experiment, key, totals, plan } = this.#main;
    if (!hasExternalBots(experiment)) return undefined;
    const found = await inTurns(findRecording(logFileOf(this.folder), key, hand - 1));
    if (found !== undefined) return found;
    const played = totals.deals * plan.trialsPerDeal;
    throw new InputError(
      `there is no hand ${hand}: this run has played ${counted(played, 'hand')}`,
    );
  }

  /** Plays what is missing. Resolves when the run is complete or the signal has stopped it. */
  async play(executor: Executor, options: PlayOptions = {}): Promise<void> {
    let release: (() => void) | undefined;
    try {
      release = lockRun(this.folder);
      // Another program may have added to the run since it was opened.
      this.#stored = await inTurns(readRun(this.folder), options.signal);
      const longer = options.hands === undefined ? undefined : this.#extendedTo(options.hands);
      if (longer === undefined && this.#stored.course.current === undefined)
        return this.#keepFoundBot();
      const reason = this.whyNotPlayable(executor);
      if (reason !== undefined) throw fileError(this.folder, `cannot resume this run: ${reason}`);
      requireConsent(this.manifest.experiment, options.allowCommands, 'allow them');
      if (longer !== undefined) {
        writeManifest(this.folder, { ...this.manifest, experiment: longer });
        this.#stored = await inTurns(readRun(this.folder), options.signal);
      }
      writeConfigCopy(this.folder, this.manifest.experiment);
      const { course } = this.#stored;
      while (course.current !== undefined) await this.#playStage(course.current, executor, options);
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

  async #playStage(stage: Stage, executor: Executor, options: PlayOptions): Promise<void> {
    const { signal, onProgress } = options;
    const onPhh = stage === this.#main ? options.onPhh : undefined;
    const request = { experiment: stage.experiment, withPhh: onPhh !== undefined };
    const task = hasExternalBots(stage.experiment) ? 'dealBatch' : 'playBatch';
    const leaving = new AbortController();
    const stop = signal ? AbortSignal.any([signal, leaving.signal]) : leaving.signal;
    setMaxListeners(0, stop);
    const replies = inOrder(
      missingRanges(stage.plan, stage.totals.done),
      () => executor.size * BATCHES_AHEAD_PER_WORKER,
      (range) => executor.run(task, { ...request, range }, stop),
    );
    const log = new LogWriter(logFileOf(this.folder));
    try {
      for await (const { batch, phh, failure } of replies) {
        log.append(stage.key, this.#stored.course.add(stage.key, batch));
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

  #keepFoundBot(): void {
    const { search } = this.#stored.course;
    if (search) writeFoundBot(this.folder, search.foundBot, verdictOf(this.results()));
  }

  /** Undefined if that is the length that the run has. */
  #extendedTo(hands: number): Experiment | undefined {
    if (this.#stored.course.search) {
      if (hands === this.manifest.experiment.game.hands) return undefined;
      const advice = 'start another from the bot that it finds';
      throw fileError(
        this.folder,
        `a search's steps follow from its budget, so it cannot be extended; ${advice}`,
      );
    }
    const { experiment, plannedHands, stopped, plan } = this.#main;
    // A rule that has ended the run would end it again. It stays, for the intervals that go with it.
    const stop =
      stopped && experiment.stop ? { ...experiment.stop, minHands: hands } : experiment.stop;
    const longer = { ...experiment, stop, game: { ...experiment.game, hands } };
    const asked = planOf(longer).deals * plan.seatedTrialsPerDeal;
    if (asked >= plannedHands) return asked === plannedHands ? undefined : longer;
    throw fileError(
      this.folder,
      `this run has ${plannedHands} ${trialsOf(plan.game)}; it can grow but not shrink`,
    );
  }
}

function* readRun(folder: string): Steps<StoredRun> {
  const manifest = readManifest(folder);
  const course = new Course(manifest.experiment);
  const log = logFileOf(folder);
  const damagedRecords = yield* readLog(log, (stage, batch) => course.add(stage, batch));
  return { manifest, course, damagedRecords };
}
