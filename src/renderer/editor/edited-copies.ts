/** The words for bundled bots that a file names, though the workspace has an edited copy. */
export function describeCopies(names: readonly string[]): { warning: string; action: string } {
  const list = new Intl.ListFormat('en').format(names);
  const copies = names.length === 1 ? 'copy' : 'copies';
  return {
    warning: `This file plays the bundled ${list}, not your edited ${copies} in bots/.`,
    action: `Use my ${copies}`,
  };
}
