import { hostname } from 'node:os';
import { basename } from 'node:path';
import * as z from 'zod/mini';
import { LIMITS } from '../../../engine/config/limits.ts';
import type { Plugin } from '../plugins/plugin-identity.ts';
import { THIS_ENGINE } from '../runs/manifest.ts';

/** These end up in terminals, so they hold no control characters. */
const label = z.string().check(z.regex(/^\P{Cc}{1,300}$/u));

/**
 * Who a submitter or worker is, and what code it needs or has. Every release must be able to read
 * every other's, to say why they cannot work together, so this shape only ever gains keys.
 */
export const IDENTITY = z.object({
  name: label,
  engine: z.object({ version: label, signature: label }),
  plugins: z.array(z.object({ name: label, checksum: label })),
  /** None for a submitter. */
  threads: z.int().check(z.gte(0), z.lte(LIMITS.workers)),
});

export type Identity = z.infer<typeof IDENTITY>;

export function ownIdentity(plugins: readonly Plugin[], threads = 0): Identity {
  return {
    name: `${hostname()}:${process.pid}`,
    engine: THIS_ENGINE,
    plugins: plugins.map(({ file, checksum }) => ({ name: basename(file), checksum })),
    threads,
  };
}

/** Why the worker will not play this submitter's batches. Both sides work it out, and say it. */
export function whyRefused(worker: Identity, submitter: Identity): string | undefined {
  const [has, needs] = [worker, submitter].map(
    ({ engine }) => `Holdem Lab ${engine.version} (engine ${engine.signature})`,
  );
  if (has !== needs) return `the run needs ${needs}, and the worker is ${has}`;
  const missing = submitter.plugins.find(({ checksum }) =>
    worker.plugins.every((loaded) => loaded.checksum !== checksum),
  );
  if (missing === undefined) return undefined;
  return worker.plugins.some(({ name }) => name === missing.name)
    ? `the worker's plug-in ${missing.name} differs from the run's`
    : `the run needs the plug-in ${missing.name}, which the worker was not given with --plugin`;
}
