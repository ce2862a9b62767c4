import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Experiment } from '../../../engine/kinds/kinds.ts';
import { topicsOf, unitsOfRun } from '../../../engine/kinds/reports.ts';
import { CASH_UNITS } from '../../../engine/reports/units.ts';
import { onFile } from '../../host/files/text-files.ts';
import { isRunFolder, logFileOf, makeRunFolder } from '../../host/runs/run-folder.ts';
import { isLockedByOther } from '../../host/runs/run-lock.ts';
import { Run } from '../../host/runs/run.ts';
import type { Executor } from '../../host/workers/executor.ts';
import { RUNS_FOLDER, type Workspace } from '../../host/workspace/workspace.ts';
import type { RunSnapshot, RunSummary } from '../../ipc/features/runs.ts';
import type { Shell } from '../shell/shell.ts';
import type { OpenWorkspace } from '../workspace/open-workspace.ts';
import { FormerQueue } from './former-queue.ts';
import type { JobQueue } from './job-queue.ts';
import { findingsOf } from './run-findings.ts';
import { RunScheduler } from './run-scheduler.ts';

interface Needs extends Pick<Shell, 'desktop' | 'settings'> {
  readonly workspace: OpenWorkspace;
  readonly pool: Executor;
  readonly jobQueue: JobQueue;
}

/** Two side by side, and one in the replayer. */
const MOST_OPEN_RUNS = 3;

/** Changes whenever the run does, whichever program plays it. */
function stampOf(folder: string): string {
  const log = statSync(logFileOf(folder), { throwIfNoEntry: false });
  return `${statSync(folder, { throwIfNoEntry: false })?.mtimeMs}:${log?.size}:${isLockedByOther(folder)}`;
}

/** The workspace's runs, live or stored. All their state is here, so the window can reload. */
export class RunLibrary {
  readonly queue: RunScheduler;
  readonly formerQueue: FormerQueue;
  readonly #needs: Needs;
  /** Opening a run reads its whole log, so these two spare reading it again. */
  readonly #listed = new Map<string, { stamp?: string; summary: RunSummary }>();
  #opened: { stamp: string; run: Run }[] = [];
  readonly #opening = new Map<string, Promise<Run>>();
  /** Run folders from elsewhere, each with the workspace that may reach it. */
  readonly #picked = new Map<string, Workspace>();

  constructor(needs: Needs) {
    this.#needs = needs;
    this.formerQueue = new FormerQueue(needs.settings);
    this.queue = new RunScheduler(needs.jobQueue.play, (run) => {
      this.formerQueue.follow(this.queue.folders);
      const summary = this.#summaryOf(run);
      this.#listed.set(run.folder, { summary });
      needs.desktop.emit('runs.changed', summary);
    });
  }

  start(experiment: Experiment): string {
    const parent = this.folderOf(RUNS_FOLDER);
    const run = Run.create(
      onFile(parent, () => makeRunFolder(parent, experiment.name)),
      experiment,
      this.#needs.pool.plugins,
    );
    this.queue.add(run);
    return this.#pathOf(run.folder);
  }

  /** Refuses a path that the window may not name. */
  folderOf(path: string): string {
    return this.#needs.workspace.current.access.resolve(path);
  }

  async open(path: string): Promise<Run> {
    const folder = this.folderOf(path);
    const run = this.queue.find(folder) ?? (await this.#stored(folder));
    // It may have joined the queue while it was read.
    return this.queue.find(folder) ?? run;
  }

  /** Lists a folder that the user picked, once it has proved to be a run. Returns its path. */
  async adopt(picked: string): Promise<string> {
    const folder = onFile(picked, () => realpathSync(picked));
    const { current } = this.#needs.workspace;
    await this.#stored(folder);
    current.access.grant(folder);
    this.#picked.set(folder, current);
    return this.#pathOf(folder);
  }

  async snapshotOf(path: string): Promise<RunSnapshot> {
    const run = await this.open(path);
    return {
      ...this.#summaryOf(run),
      ...findingsOf(run),
      failure: run.isComplete ? undefined : this.queue.failureOf(run.folder),
    };
  }

  async list(): Promise<RunSummary[]> {
    const parent = this.folderOf(RUNS_FOLDER);
    const names = existsSync(parent) ? onFile(parent, () => readdirSync(parent)) : [];
    const picked = [...this.#picked].flatMap(([folder, workspace]) =>
      workspace === this.#needs.workspace.current ? folder : [],
    );
    const candidates = new Set([...names.map((name) => join(parent, name)), ...picked]);
    const folders = [...candidates].filter(isRunFolder);
    const summaries: RunSummary[] = [];
    for (const folder of folders) summaries.push(await setImmediate(await this.#listingOf(folder)));
    // What the queue did meanwhile is newer than what was read.
    return folders
      .map((folder, index) => ({
        ...(this.#listed.get(folder)?.summary ?? summaries[index]),
        formerPlace: this.formerQueue.placeOf(folder),
      }))
      .sort((one, other) => other.createdAt.localeCompare(one.createdAt));
  }

  /** Whether nothing is being played any more. The user is asked if that takes stopping a run. */
  async stopAllWithConsent(action: string): Promise<boolean> {
    const question = {
      message: 'Stop the run in progress?',
      detail: 'What it has played is kept, and you can resume it later.',
      action: `Stop and ${action}`,
    };
    if (this.queue.isBusy && !(await this.#needs.desktop.confirm(question))) return false;
    const { folders } = this.queue;
    await this.queue.stopAll();
    this.formerQueue.add(folders);
    return true;
  }

  async #stored(folder: string): Promise<Run> {
    const stamp = stampOf(folder);
    const known = this.#opened.find((one) => one.run.folder === folder && one.stamp === stamp);
    if (known) return this.#keepOpen(known.run, stamp);
    const opening =
      this.#opening.get(folder) ??
      Run.open(folder)
        .then((run) => this.#keepOpen(run, stamp))
        .finally(() => this.#opening.delete(folder));
    this.#opening.set(folder, opening);
    return opening;
  }

  #keepOpen(run: Run, stamp: string): Run {
    const others = this.#opened.filter((one) => one.run.folder !== run.folder);
    this.#opened = [{ stamp, run }, ...others].slice(0, MOST_OPEN_RUNS);
    return run;
  }

  async #listingOf(folder: string): Promise<RunSummary> {
    const stamp = stampOf(folder);
    const listed = this.#listed.get(folder);
    if (listed?.stamp === stamp) return listed.summary;
    const summary = await this.#readSummary(folder);
    this.#listed.set(folder, { stamp, summary });
    return summary;
  }

  async #readSummary(folder: string): Promise<RunSummary> {
    const path = this.#pathOf(folder);
    try {
      return this.#summaryOf(await this.open(path));
    } catch {
      // It stays in the list, and opening it gives the reason.
      const length = { hands: 0, plannedHands: 0 };
      const nothing = { createdAt: '', activity: '', ...length, length, topics: [] };
      return { path, name: basename(folder), status: 'damaged', units: CASH_UNITS, ...nothing };
    }
  }

  #summaryOf({ folder, manifest, progress, extent, isComplete }: Run): RunSummary {
    const isElsewhere = !this.queue.find(folder) && isLockedByOther(folder);
    return {
      path: this.#pathOf(folder),
      name: manifest.experiment.name,
      createdAt: manifest.createdAt,
      status: isElsewhere ? 'elsewhere' : this.queue.statusOf(folder, isComplete),
      length: extent,
      place: this.queue.placeOf(folder),
      topics: topicsOf(manifest.experiment),
      units: unitsOfRun(manifest.experiment),
      ...progress,
    };
  }

  #pathOf(folder: string): string {
    return this.#needs.workspace.current.shortPathOf(folder);
  }
}
