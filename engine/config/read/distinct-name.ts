import { LIMITS } from '../limits.ts';

/** The name itself if it is free, or else `name (2)`, `name (3)`… The result is added to `taken`. */
export function claimDistinctName(name: string, taken: Set<string>): string {
  let distinct = name;
  for (let copy = 2; taken.has(distinct); copy++) distinct = `${name} (${copy})`;
  taken.add(distinct);
  return distinct;
}

/** Cuts a name that we have made up, so that a file can hold it even with a number after it. */
export const fittingName = (name: string): string =>
  [...name].slice(0, LIMITS.nameLength / 2 - 5).join('');
