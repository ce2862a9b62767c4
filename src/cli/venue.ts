import type { Progress } from '../../engine/experiments/course/course.ts';
import { isFailing } from '../../engine/experiments/panel/standing.ts';
import {
  hasExternalBots,
  needsConsent,
  type Experiment,
  type Results,
} from '../../engine/kinds/kinds.ts';
import { reportOf, unitsOfRun } from '../../engine/kinds/reports.ts';
import { BotError } from '../../engine/problems/bot-error.ts';
import { InputError } from '../../engine/problems/diagnostic.ts';
import { shellCommand } from '../../engine/problems/shell-command.ts';
import { requireConsent } from '../host/external/consent.ts';
import type { Plugin } from '../host/plugins/plugin-identity.ts';
import type { QueueAddress } from '../host/queue/address.ts';
import { withFiles } from '../host/runs/run-folder.ts';
import type { PlayOptions, Run } from '../host/runs/run.ts';
import { startRun } from '../host/runs/start-run.ts';
import { threadPool } from '../host/workers/thread-pool.ts';
import { attendWork } from './attended-work.ts';
import { HOW_TO_ALLOW } from './consent.ts';
import { EXIT } from './exit-codes.ts';
import { printJson, tell } from './output.ts';
import type { PlayFlags, StartFlags } from './play-flags.ts';
import { printResults } from './print-results.ts';
import { interject, type ProgressBar } from './progress-bar.ts';
import { queueExecutor, reachQueue } from './queue.ts';

export function requireCommandsAllowed(experiment: Experiment, flags: PlayFlags): void {
  if (flags.queue !== undefined && needsConsent(experiment)) {
    throw new InputError(
      '--queue: a queue never runs commands, so external and served bots play only on this machine',
    );
  }
  requireConsent(experiment, flags.allowCommands, HOW_TO_ALLOW);
}

/** Where a command's run is played: on this machine's threads, or by the workers of a queue. */
export class Venue {
  readonly #plugins: readonly Plugin[];
  readonly #flags: PlayFlags;
  readonly #queue: QueueAddress | undefined;

  private constructor(plugins: readonly Plugin[], flags: PlayFlags, queue?: QueueAddress) {
    this.#plugins = plugins;
    this.#flags = flags;
    this.#queue = queue;
  }

  /** Fails before anything is written if the queue cannot be used. */
  static async open(
    { kind }: Experiment,
    plugins: readonly Plugin[],
    flags: PlayFlags,
  ): Promise<Venue> {
    if (flags.queue === undefined) return new Venue(plugins, flags);
    if (kind === 'training')
      tell('The training stays on this machine; the queue plays only its measures.');
    else if (flags.workers !== undefined) tell('warning: --workers has no effect with --queue');
    return new Venue(plugins, flags, await reachQueue(flags.queue));
  }

  /** Plays what is missing behind a progress bar, and prints the results. */
  async play(run: Run, how: PlayOptions = {}): Promise<Results> {
    const { json, allowCommands, workers } = this.#flags;
    // Its threads start only if they are given work.
    const localExecutor = threadPool(workers, this.#plugins);
    const pool = this.#queue ? await queueExecutor(this.#queue, run) : localExecutor;
    const options = { ...how, allowCommands, localExecutor, onNotice: interject };
    await attendWork(pool, (signal, bar) =>
      run.play(pool, { ...options, signal, onProgress: showingProgress(run, bar) }),
    )
      .catch((error: unknown) => {
        throw withReplayHint(error, run);
      })
      .finally(() => localExecutor.close());
    const results = run.results();
    if (json) printJson(withFiles(run.folder, results));
    else printResults(run, results);
    if (!results.complete) {
      const command = shellCommand(['holdem-lab', 'resume', run.folder, ...flagsToPlay(run)]);
      tell(`Interrupted. To finish it: ${command}`);
      process.exitCode = EXIT.interrupted;
    } else if (this.#flags.failIfWorse && isFailing(reportOf(run.experiment).outcome?.(results))) {
      process.exitCode = EXIT.failed;
    }
    return results;
  }
}

/** Starts a run of an experiment that a command has set up, and plays it. */
export async function playNew(
  experiment: Experiment,
  plugins: readonly Plugin[],
  flags: StartFlags,
): Promise<Results> {
  requireCommandsAllowed(experiment, flags);
  const venue = await Venue.open(experiment, plugins, flags);
  return venue.play(startRun(experiment, plugins, flags));
}

function showingProgress(run: Run, bar: ProgressBar): (progress: Progress) => void {
  let hasWarned = false;
  let nextLook = 0;
  return (progress) => {
    bar.update({ ...progress, trials: unitsOfRun(run.experiment).trials });
    // Summarising a large sweep is slow, so it is done ever less often.
    // At the end, the results themselves have the warnings.
    if (hasWarned || progress.hands < nextLook || progress.hands >= progress.plannedHands) return;
    nextLook = 1.5 * progress.hands;
    const { warnings } = run.results();
    hasWarned = warnings.length > 0;
    for (const warning of warnings) interject(`warning: ${warning}`);
  };
}

/** A bot's failure has its hand; `hand` then meets the same failure in this thread. */
function withReplayHint(error: unknown, run: Run): unknown {
  const { current, tables, experiment } = run;
  const table = tables.findIndex((stage) => stage === current);
  if (!(error instanceof BotError) || error.trial === undefined || table < 0) return error;
  // A hand with external bots is not logged unless its whole batch is played.
  if (hasExternalBots(experiment)) return error;
  const trial = experiment.game.tournament ? 'tournament' : 'hand';
  const words = [
    run.folder,
    ...(trial === 'hand' ? [error.trial] : [1, '--tournament', error.trial]),
    ...(table > 0 ? ['--table', table + 1] : []),
    ...flagsToPlay(run),
  ];
  error.message += `\nTo play that ${trial} again, with a stack trace: HOLDEM_LAB_DEBUG=1 holdem-lab hand ${shellCommand(words)}`;
  return error;
}

const flagsToPlay = ({ experiment, manifest }: Run): string[] => [
  ...(needsConsent(experiment) ? ['--allow-commands'] : []),
  ...manifest.plugins.flatMap(({ file }) => ['--plugin', file]),
];
