import { dirname } from 'node:path';
import { listSettings } from '../../../engine/config/settings.ts';
import { needsConsent } from '../../../engine/kinds/kinds.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { bundledBotNames, checkConfig, loadBot } from '../../host/load-config.ts';
import { runPilot } from '../../host/runs/pilot.ts';
import type { Exercise } from '../../host/workers/worker-pool.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { CheckedDesign, designerMethods } from '../../ipc/features/designer.ts';
import type { Services } from '../services.ts';
import { warmUpExercise } from '../workers/warm-up.ts';

export function designerHandlers(services: Services): Handlers<typeof designerMethods> {
  const { workspace, pool } = services;
  let exercise: Exercise | undefined;
  let pilot: AbortController | undefined;

  function check({ path, text }: { path: string; text: string }): CheckedDesign {
    const { current } = workspace;
    const file = current.access.resolve(path);
    const { diagnostics, resolved } = checkConfig(file, services.registry, text);
    const isDesigned = resolved && 'kind' in resolved && resolved.kind !== 'training';
    const experiment = isDesigned ? resolved : undefined;
    return {
      diagnostics: current.withShortPaths(diagnostics),
      experiment,
      needsConsent: experiment !== undefined && needsConsent(experiment),
    };
  }

  return {
    'designer.check'(draft) {
      // Whoever looks at an experiment is likely to run it soon.
      pool.keepWarm((exercise ??= warmUpExercise()));
      return check(draft);
    },
    'designer.bundledBots': bundledBotNames,
    'designer.settings'({ path, bot }) {
      const folder = dirname(workspace.current.access.resolve(path));
      const { registry } = services;
      return listSettings(loadBot(bot, folder, registry), registry.describe());
    },
    async 'designer.pilot'(draft) {
      const { experiment, diagnostics } = check(draft);
      if (experiment === undefined) throw new InputError(diagnostics);
      pilot?.abort();
      const { signal } = (pilot = new AbortController());
      try {
        return await runPilot(experiment, pool, { signal });
      } catch (error) {
        if (signal.aborted) return null;
        throw error;
      }
    },
    'designer.cancelPilot': () => pilot?.abort(),
  };
}
