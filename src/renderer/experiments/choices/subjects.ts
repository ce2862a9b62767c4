import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import type { Written } from '../../../../engine/config/edit/written.ts';
import { PARAMETERS } from '../parameters/recipes.ts';
import type { Changeover } from './changeover.ts';

export const SUBJECTS = { parameters: 'Parameter values', challengers: 'Whole bots' };

/** What a sweep compares. */
export type Subject = keyof typeof SUBJECTS;

export const CHALLENGERS: KeyPath = ['sweep', 'challengers'];

export function subjectOf(written: Written): Subject {
  return written.has(CHALLENGERS) ? 'challengers' : 'parameters';
}

export function changeSubject(file: Changeover, subject: Subject): void {
  if (subject === subjectOf(file.written)) return;
  if (subject === 'parameters') {
    file.setAside(CHALLENGERS);
    if (!file.written.has(PARAMETERS)) file.bringBack(PARAMETERS);
  } else {
    file.setAside(PARAMETERS);
    if (!file.bringBack(CHALLENGERS)) file.edit([[CHALLENGERS, []]]);
  }
}
