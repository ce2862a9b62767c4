/** A plug-in as it was when it was loaded. */
export interface Plugin {
  /** Absolute. */
  readonly file: string;
  readonly checksum: string;
  /** The strategy types that it registers. */
  readonly types: readonly string[];
}

/** Why the loaded plug-ins do not cover those that a run was made with. A plug-in may have moved. */
export function whyNotLoaded(
  needed: readonly Plugin[],
  loaded: readonly Plugin[],
): string | undefined {
  const missing = needed.find(({ checksum }) => loaded.every((one) => one.checksum !== checksum));
  if (missing === undefined) return undefined;
  const successor = loaded.find(({ types }) => types.some((type) => missing.types.includes(type)));
  return successor === undefined
    ? `it needs the plug-in ${missing.file}; name it with --plugin, or add it in the app's settings`
    : `the plug-in ${successor.file} has changed since the run was made`;
}
