import { join } from 'shlex';
import { visibleLine } from './visible-text.ts';

/** A command to paste into a POSIX shell, which then expands nothing in its words. */
export function shellCommand(words: readonly (string | number)[]): string {
  return visibleLine(join(words.map(String)));
}
