import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { PlayOptions, Run } from '../../host/runs/run.ts';
import type { RunStatus } from '../../ipc/features/runs.ts';

const PROGRESS_INTERVAL_MS = 250;

type PlayRun = (run: Run, options: PlayOptions) => Promise<void>;

interface Entry {
  readonly run: Run;
  /** What is to become of it when its turn is cut short. */
  wish: 'play' | 'pause' | 'leave';
  /** Set while it is played. `ended` never rejects. */
  turn?: { readonly stopper: AbortController; readonly ended: Promise<void> };
}

/** Plays runs one after another, each on the whole pool. Runs are known by their folders. */
export class RunScheduler {
  readonly #playRun: PlayRun;
  readonly #onChange: (run: Run) => void;
  #entries: Entry[] = [];
  readonly #failures = new Map<string, string>();

  constructor(playRun: PlayRun, onChange: (run: Run) => void) {
    this.#playRun = playRun;
    this.#onChange = onChange;
  }

  get isBusy(): boolean {
    return this.#entries.length > 0;
  }

  get folders(): string[] {
    return this.#entries.map(({ run }) => run.folder);
  }

  /** The run, if it is in the queue. */
  find(folder: string): Run | undefined {
    return this.#entryOf(folder)?.run;
  }

  placeOf(folder: string): number | undefined {
    const entry = this.#entryOf(folder);
    return entry && this.#entries.indexOf(entry);
  }

  failureOf(folder: string): string | undefined {
    return this.#failures.get(folder);
  }

  statusOf(folder: string, isComplete: boolean): RunStatus {
    const entry = this.#entryOf(folder);
    if (entry?.turn) return 'running';
    if (entry) return entry.wish === 'pause' ? 'paused' : 'queued';
    // Another program may have finished it since.
    if (isComplete) return 'complete';
    return this.#failures.has(folder) ? 'failed' : 'stopped';
  }

  /** A run that is in the queue already keeps its place, and is no longer paused. */
  add(run: Run): void {
    this.#failures.delete(run.folder);
    const entry = this.#entryOf(run.folder);
    if (entry) entry.wish = 'play';
    else this.#entries.push({ run, wish: 'play' });
    this.#carryOn();
  }

  moveUp(folder: string): void {
    const entry = this.#entryOf(folder);
    if (!entry || entry.turn) return;
    const others = this.#entries.filter((other) => other !== entry);
    this.#entries = others.toSpliced(others.at(0)?.turn ? 1 : 0, 0, entry);
    this.#carryOn();
  }

  pause(folder: string): Promise<void> {
    return this.#interrupt([this.#entryOf(folder) ?? []].flat(), 'pause');
  }

  stop(folder: string): Promise<void> {
    return this.#interrupt([this.#entryOf(folder) ?? []].flat(), 'leave');
  }

  stopAll(): Promise<void> {
    return this.#interrupt(this.#entries, 'leave');
  }

  #entryOf(folder: string): Entry | undefined {
    return this.#entries.find(({ run }) => run.folder === folder);
  }

  async #interrupt(entries: readonly Entry[], wish: Entry['wish']): Promise<void> {
    for (const entry of entries) {
      entry.wish = wish;
      entry.turn?.stopper.abort();
    }
    this.#carryOn();
    await Promise.all(entries.flatMap(({ turn }) => turn?.ended ?? []));
  }

  /** Drops the runs that have left, starts the first, and reports all, as their places may differ. */
  #carryOn(): void {
    const before = this.#entries;
    this.#entries = before.filter(({ wish, turn }) => wish !== 'leave' || turn);
    const first = this.#entries.at(0);
    if (first?.wish === 'play' && !first.turn) {
      const stopper = new AbortController();
      const ended = this.#play(first, stopper.signal).finally(() => {
        first.turn = undefined;
        if (!stopper.signal.aborted) first.wish = 'leave';
        this.#carryOn();
      });
      first.turn = { stopper, ended };
    }
    for (const { run } of before) this.#onChange(run);
  }

  async #play({ run }: Entry, signal: AbortSignal): Promise<void> {
    let report: NodeJS.Timeout | undefined;
    const onProgress = (): void => {
      report ??= setTimeout(() => {
        report = undefined;
        this.#onChange(run);
      }, PROGRESS_INTERVAL_MS);
    };
    try {
      // The user was asked about its commands before it joined the queue.
      await this.#playRun(run, { signal, onProgress, allowCommands: true });
    } catch (error) {
      this.#failures.set(run.folder, messageOf(error));
    } finally {
      clearTimeout(report);
    }
  }
}
