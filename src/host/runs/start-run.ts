import type { Experiment } from '../../../engine/kinds/kinds.ts';
import { onFile } from '../files/text-files.ts';
import type { Plugin } from '../plugins/plugin-identity.ts';
import { makeRunFolder } from './run-folder.ts';
import { Run } from './run.ts';

const RUNS_FOLDER = 'runs';

/** Makes the run that a command or a script asks for. Nothing is played yet. */
export function startRun(
  experiment: Experiment,
  plugins: readonly Plugin[],
  choices: { readonly hands?: number; readonly seed?: number; readonly out?: string },
): Run {
  const folder =
    choices.out ?? onFile(RUNS_FOLDER, () => makeRunFolder(RUNS_FOLDER, experiment.name));
  return Run.create(folder, withLength(experiment, choices), plugins);
}

export function withLength(
  experiment: Experiment,
  {
    hands = experiment.game.hands,
    seed = experiment.game.seed,
  }: { readonly hands?: number; readonly seed?: number },
): Experiment {
  return { ...experiment, game: { ...experiment.game, hands, seed } };
}
