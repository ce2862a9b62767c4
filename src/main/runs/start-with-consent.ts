import { botsOf, type Experiment } from '../../../engine/kinds/kinds.ts';
import type { Services } from '../services.ts';

/** Queues a run of what `load` gives. Null if the user does not allow its external bots' commands. */
export async function startWithConsent(
  { plugins, consent, runs }: Services,
  load: () => Experiment,
): Promise<string | null> {
  const experiment = await plugins.withSavedCode(load, botsOf);
  return (await consent.obtain(experiment)) ? runs.start(experiment) : null;
}
