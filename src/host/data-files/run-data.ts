import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { botsOf, type Experiment } from '../../../engine/kinds/kinds.ts';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { dataUsedBy, pinnedIn } from '../../../engine/strategy/data-reference.ts';
import { externalOf } from '../../../engine/strategy/external-program.ts';
import { DATA_FOLDER, notePlace } from './data-places.ts';
import { requirePinned } from './pin-data.ts';
import { keepCopies } from './write-data.ts';

function dataOfRun(experiment: Experiment): string[] {
  const isSwept = 'parameters' in experiment && !externalOf(experiment.bot);
  const swept = isSwept
    ? experiment.parameters.flatMap((one) => ('values' in one ? one.values : []))
    : [];
  return [...new Set([...dataUsedBy(botsOf(experiment)), ...swept.filter(pinnedIn).map(String)])];
}

/** Gives the run a sound copy of each data file that its bots play, unless it has one. */
export function keepRunData(folder: string, experiment: Experiment): void {
  keepCopies(folder, dataOfRun(experiment));
}

/** Lets this process and its workers find whatever data the run holds. */
export function noteRunData(folder: string): void {
  const own = join(folder, DATA_FOLDER);
  if (existsSync(own)) notePlace({ folder: own });
}

/** Why the data that the run plays cannot be had, if it cannot. */
export function whyDataIsLacking(experiment: Experiment): string | undefined {
  try {
    dataOfRun(experiment).forEach(requirePinned);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Whether this entry of a folder holds only copies, as a start that was cut short leaves them. */
export function isLeftoverData(folder: string, name: string): boolean {
  try {
    const isCopy = (file: string): boolean => pinnedIn(file.split('.')[0]) !== undefined;
    return name === DATA_FOLDER && readdirSync(join(folder, name)).every(isCopy);
  } catch {
    return false;
  }
}
