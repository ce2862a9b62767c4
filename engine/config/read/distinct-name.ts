/** The name itself if it is free, or else `name (2)`, `name (3)`… The result is added to `taken`. */
export function claimDistinctName(name: string, taken: Set<string>): string {
  let distinct = name;
  for (let copy = 2; taken.has(distinct); copy++) distinct = `${name} (${copy})`;
  taken.add(distinct);
  return distinct;
}
