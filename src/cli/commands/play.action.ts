import { type Experiment, trialsOf } from '../../../engine/config/experiment.ts';
import { hasExternalBots } from '../../../engine/config/read/external-limits.ts';
import type { Progress } from '../../../engine/experiments/course/course.ts';
import { formatDiagnostic, InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import type { Executor } from '../../host/workers/executor.ts';
import { requireConsent } from '../../host/external/consent.ts';
import { loadExperiment } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import type { QueueAddress } from '../../host/queue/address.ts';
import { type PlayOptions, Run } from '../../host/runs/run.ts';
import { startRun } from '../../host/runs/start-run.ts';
import { fileError } from '../../host/files/text-files.ts';
import { attendWork } from '../attended-work.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, tell } from '../output.ts';
import { openPhhOutput } from '../phh-output.ts';
import { printResults } from '../print-results.ts';
import { interject, type ProgressBar } from '../progress-bar.ts';
import { queueExecutor, reachQueue } from '../queue.ts';
import { threadPool } from '../../host/workers/thread-pool.ts';
import type { ResumeFlags, StartFlags } from './play.ts';

const COMMAND_FOR = { simulation: 'run', sweep: 'sweep' } as const;

export async function start(
  kind: Experiment['kind'],
  file: string,
  options: StartFlags,
): Promise<void> {
  const { registry, plugins } = await loadPlugins(options.plugin ?? []);
  const { experiment, warnings } = loadExperiment(file, registry);
  if (experiment.kind !== kind) {
    const command = `holdem-lab ${COMMAND_FOR[experiment.kind]}`;
    throw fileError(file, `this is a ${experiment.kind}; play it with "${command}"`);
  }
  for (const warning of warnings) tell(formatDiagnostic(warning));
  requireCommandsAllowed(experiment, options);

  const hands = lengthOf(experiment, file, options);
  const queue = await queueOf(options);
  const phh = options.phh === undefined ? undefined : openPhhOutput(options.phh);
  try {
    const run = startRun(experiment, plugins, { ...options, hands });
    const pool = queue ? await queueExecutor(queue, run) : threadPool(options.workers, plugins);
    await play(run, pool, options, { onPhh: phh?.append });
    if (phh && !run.results().complete) {
      tell(`${options.phh} has only the hands played so far, and resuming does not add to it.`);
    }
  } finally {
    phh?.close();
  }
}

export async function resume(folder: string, options: ResumeFlags): Promise<void> {
  const run = new Run(folder);
  if (run.damagedRecords > 0 && run.progress.hands < run.progress.plannedHands) {
    tell(`${run.folder}: passing over damaged records in the log: ${run.damagedRecords}`);
  }
  const { experiment } = run.manifest;
  const hands = lengthOf(experiment, folder, options);
  if (hands !== undefined || run.progress.hands < run.progress.plannedHands) {
    requireCommandsAllowed(experiment, options);
  }
  const { plugins } = await loadPlugins(options.plugin ?? []);
  const queue = await queueOf(options);
  const pool = queue ? await queueExecutor(queue, run) : threadPool(options.workers, plugins);
  await play(run, pool, options, { hands });
}

function requireCommandsAllowed(experiment: Experiment, options: ResumeFlags): void {
  if (options.queue !== undefined && hasExternalBots(experiment)) {
    throw new InputError(
      '--queue: a queue never runs commands, so external bots play only on this machine',
    );
  }
  requireConsent(experiment, options.allowCommands, 'add --allow-commands');
}

async function queueOf({ queue, workers }: ResumeFlags): Promise<QueueAddress | undefined> {
  if (queue === undefined) return undefined;
  if (workers !== undefined) tell('warning: --workers has no effect with --queue');
  return reachQueue(queue);
}

function lengthOf({ game }: Experiment, source: string, options: ResumeFlags): number | undefined {
  if (options.tournaments === undefined || game.tournament)
    return options.tournaments ?? options.hands;
  throw fileError(source, 'this is a cash game, so its length is --hands, not --tournaments');
}

async function play(
  run: Run,
  pool: Executor,
  { json, allowCommands }: ResumeFlags,
  how: PlayOptions,
): Promise<void> {
  await attendWork(pool, (signal, bar) =>
    run.play(pool, { ...how, signal, allowCommands, onProgress: showingProgress(run, bar) }),
  ).catch((error: unknown) => {
    throw withReplayHint(error, run);
  });

  const results = run.results();
  if (json) printJson({ runDir: run.folder, ...results });
  else printResults(results, run.folder);
  if (!results.complete) {
    const flags = results.external ? ' --allow-commands' : '';
    tell(`Interrupted. To finish it: holdem-lab resume ${JSON.stringify(run.folder)}${flags}`);
    process.exitCode = EXIT.interrupted;
  }
}

function showingProgress(run: Run, bar: ProgressBar): (progress: Progress) => void {
  let hasWarned = false;
  let nextLook = 0;
  return (progress) => {
    bar.update({ ...progress, trials: trialsOf(run.plan.game) });
    // Summarising a large sweep is slow, so it is done ever less often.
    if (hasWarned || progress.hands < nextLook) return;
    nextLook = 1.5 * progress.hands;
    const { warnings } = run.results();
    hasWarned = warnings.length > 0;
    for (const warning of warnings) interject(`warning: ${warning}`);
  };
}

/** A bot's failure names its hand; `hand` then meets the same failure in this thread. */
function withReplayHint(error: unknown, run: Run): unknown {
  const [, trial, number] = /^(hand|tournament) (\d+) /.exec(messageOf(error)) ?? [];
  // A hand with external bots is not logged unless its whole batch is played.
  if (!(error instanceof Error) || number === undefined || run.results().external) return error;
  const hand = trial === 'hand' ? number : `1 --tournament ${number}`;
  const plugins = run.manifest.plugins.map(({ file }) => ` --plugin ${JSON.stringify(file)}`);
  const command = `holdem-lab hand ${JSON.stringify(run.folder)} ${hand}${plugins.join('')}`;
  error.message += `\nTo play that ${trial} again, with a stack trace: HOLDEM_LAB_DEBUG=1 ${command}`;
  return error;
}
