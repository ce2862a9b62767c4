import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import type { Written } from '../../../../engine/config/edit/written.ts';
import { findSetting, type Setting } from '../../../../engine/config/settings.ts';
import { PARAMETERS, recipeEdits, stepsWithin } from '../parameters/recipes.ts';
import { moveOpponents, SEARCH_TABLES } from '../seats/seating.ts';
import type { Changeover } from './changeover.ts';
import { changePanel } from './panels.ts';
import { CHALLENGERS } from './subjects.ts';

export const MODES = {
  vs_baseline: 'Against a baseline',
  round_robin: 'Round robin',
  search: 'Search',
};

export type Mode = keyof typeof MODES;

export const MODE_HELP: Readonly<Record<Mode, string>> = {
  vs_baseline: 'Each point plays the same deals against the same opponents as the unchanged bot.',
  round_robin: 'The points share a table and play each other.',
  search: 'Moves many parameters at once within a budget, and confirms the bot it finds.',
};

export function modeOf(written: Written): Mode {
  if (written.has(['search'])) return 'search';
  return written.at(['sweep', 'mode']) === 'round_robin' ? 'round_robin' : 'vs_baseline';
}

const MODE: KeyPath = ['sweep', 'mode'];
const SEARCH: KeyPath = ['search'];
const REFUSED_BY_ROUND_ROBIN = [
  ['sweep', 'baseline'],
  ['sweep', 'seats'],
];
const REFUSED_BY_SEARCH = [['sweep', 'confirm'], ['stop']];
const BOUNDS = ['from', 'to'];
const GRID_KEYS = ['values', 'percent', 'steps'];

/** Sets aside what the new mode would refuse, and brings back what the old one did. */
export function changeMode(file: Changeover, mode: Mode, settings: readonly Setting[]): void {
  const earlier = modeOf(file.written);
  if (mode === earlier) return;

  if (earlier === 'search') leaveSearch(file, settings);
  else if (earlier === 'round_robin') leaveRoundRobin(file);
  else for (const path of [MODE, CHALLENGERS]) file.setAside(path);

  if (mode === 'search') enterSearch(file);
  else if (mode === 'round_robin') enterRoundRobin(file);
  else {
    file.bringBack(MODE);
    if (!file.written.has(PARAMETERS)) file.bringBack(CHALLENGERS);
  }
}

function enterRoundRobin(file: Changeover): void {
  changePanel(file, undefined);
  for (const path of REFUSED_BY_ROUND_ROBIN) file.setAside(path);
  file.edit([[MODE, 'round_robin']]);
}

function leaveRoundRobin(file: Changeover): void {
  file.edit([[MODE, undefined]]);
  file.bringBack(['sweep', 'baseline']);
  // A list of every seat cannot go with fillers, which are then the later choice.
  if (file.written.list(['sweep', 'fillers']).length === 0 && file.bringBack(['sweep', 'seats'])) {
    file.edit([[['sweep', 'fillers'], undefined]]);
  }
}

function enterSearch(file: Changeover): void {
  for (const path of REFUSED_BY_SEARCH) file.setAside(path);
  for (const { at, name } of parametersOf(file)) {
    for (const key of GRID_KEYS) file.setAside([...at, key], `${name} grid ${key}`);
    if (BOUNDS.some((key) => file.written.has([...at, key]))) continue;
    for (const key of BOUNDS) file.bringBack([...at, key], `${name} search ${key}`);
  }
  if (!file.bringBack(SEARCH)) file.edit([[SEARCH, {}]]);
  const [firstTable] = file.written.itemPaths(SEARCH_TABLES);
  if (firstTable) file.edit(moveOpponents(file.written, ['sweep'], firstTable));
}

function leaveSearch(file: Changeover, settings: readonly Setting[]): void {
  const [firstTable] = file.written.itemPaths(SEARCH_TABLES);
  if (firstTable) file.edit(moveOpponents(file.written, firstTable, ['sweep']));
  file.setAside(SEARCH);
  for (const path of REFUSED_BY_SEARCH) file.bringBack(path);
  for (const { at, name } of parametersOf(file)) {
    const [hasList, hasPercent] = GRID_KEYS.map((key) =>
      file.bringBack([...at, key], `${name} grid ${key}`),
    );
    const setting = findSetting(settings, name);
    if (hasList || hasPercent) {
      for (const key of BOUNDS) file.setAside([...at, key], `${name} search ${key}`);
    } else if (setting) {
      file.edit(recipeEdits(at, stepsWithin(file.written, at, setting)));
    }
  }
}

function parametersOf({ written }: Changeover): { at: KeyPath; name: string }[] {
  return written
    .itemPaths(PARAMETERS)
    .map((at) => ({ at, name: written.text([...at, 'path']) ?? '' }));
}
