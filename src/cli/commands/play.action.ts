import type { Experiment } from '../../../engine/kinds/kinds.ts';
import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { fileError } from '../../host/files/text-files.ts';
import { loadExperiment, loadExperimentOrBot } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { Run } from '../../host/runs/run.ts';
import { startRun } from '../../host/runs/start-run.ts';
import { tell } from '../output.ts';
import { openPhhOutput } from '../phh-output.ts';
import type { PlayFlags, StartFlags } from '../play-flags.ts';
import { requireCommandsAllowed, Venue } from '../venue.ts';

export interface ResumeFlags extends PlayFlags {
  readonly tournaments?: number;
}

export interface FileFlags extends StartFlags, ResumeFlags {
  readonly phh?: string;
  readonly iterations?: number;
}

const COMMAND_FOR = {
  simulation: 'run',
  sweep: 'sweep',
  panel_sweep: 'sweep',
  search: 'sweep',
  training: 'train',
} as const;

export async function start(
  command: 'run' | 'sweep' | 'train',
  file: string,
  flags: FileFlags,
): Promise<void> {
  const { registry, plugins } = await loadPlugins(flags.plugin ?? []);
  const wanted = command === 'train' ? 'a training' : undefined;
  const { experiment: written, warnings } =
    command === 'run'
      ? loadExperimentOrBot(file, registry)
      : loadExperiment(file, registry, wanted);
  const experiment = withIterations(written, flags);
  const right = COMMAND_FOR[experiment.kind];
  if (right !== command) {
    throw fileError(file, `this is a ${experiment.kind}; play it with "holdem-lab ${right}"`);
  }
  for (const warning of warnings) tell(formatDiagnostic(warning));
  const hands = lengthOf(experiment, file, flags);
  requireCommandsAllowed(experiment, flags);
  const venue = await Venue.open(experiment, plugins, flags);
  const phh = flags.phh === undefined ? undefined : openPhhOutput(flags.phh);
  try {
    const run = startRun(experiment, plugins, { ...flags, hands });
    await venue.play(run, { onPhh: phh?.append });
    if (phh && !run.isComplete) {
      tell(`${flags.phh} has only the hands played so far, and resuming does not add to it.`);
    }
  } finally {
    phh?.close();
  }
}

export async function resume(folder: string, flags: ResumeFlags): Promise<void> {
  const run = new Run(folder);
  if (run.damagedRecords > 0 && !run.isComplete) {
    tell(`${run.folder}: passing over damaged records in the log: ${run.damagedRecords}`);
  }
  const hands = lengthOf(run.experiment, folder, flags);
  if (hands !== undefined || !run.isComplete) requireCommandsAllowed(run.experiment, flags);
  const { plugins } = await loadPlugins(flags.plugin ?? []);
  await (await Venue.open(run.experiment, plugins, flags)).play(run, { hands });
}

function withIterations<Given extends Experiment>(given: Given, { iterations }: FileFlags): Given {
  if (given.kind !== 'training' || iterations === undefined) return given;
  return { ...given, plan: { ...given.plan, iterations } };
}

function lengthOf({ game }: Experiment, source: string, options: ResumeFlags): number | undefined {
  if (options.tournaments === undefined || game.tournament)
    return options.tournaments ?? options.hands;
  throw fileError(source, 'this is a cash game, so its length is --hands, not --tournaments');
}
