import { basename } from 'node:path';
import { kindOf, type Experiment } from '../../../engine/kinds/kinds.ts';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { formatCount } from '../../../engine/reports/numbers.ts';
import { loadExperiment } from '../../host/load-config.ts';
import { isLockedByOther } from '../../host/runs/run-lock.ts';
import type { Run } from '../../host/runs/run.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { runMethods } from '../../ipc/features/runs.ts';
import { exportRun } from '../runs/run-exports.ts';
import { savableOf, subjectsOf } from '../runs/run-findings.ts';
import { startWithConsent } from '../runs/start-with-consent.ts';
import type { Services } from '../services.ts';
import { saveBot } from '../workspace/save-bot.ts';

export function runHandlers(services: Services): Handlers<typeof runMethods> {
  const { desktop, workspace, registry, consent, pool, runs } = services;

  function load(path: string): Experiment {
    const { current } = workspace;
    try {
      const wanted = 'a simulation, a sweep or a training';
      return loadExperiment(current.access.resolve(path), registry, wanted).experiment;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(current.withShortPaths(error.diagnostics));
    }
  }

  return {
    'runs.start': ({ path }) => startWithConsent(services, () => load(path)),
    'runs.stop': ({ path }) => runs.queue.stop(runs.folderOf(path)),
    'runs.pause': ({ path }) => runs.queue.pause(runs.folderOf(path)),
    'runs.playNext': ({ path }) => runs.queue.moveUp(runs.folderOf(path)),
    async 'runs.resume'({ path, hands }) {
      const run = await runs.open(path);
      if (isLockedByOther(run.folder)) throw new InputError('Another program is playing this run.');
      // Refused here, so that a sound run is not marked as failed.
      const reason = run.whyNotResumable(pool) ?? (hands && whyNotExtended(run, hands));
      if (reason) throw new InputError(`This run cannot be carried on: ${reason}.`);
      if (!(await consent.obtain(run.experiment))) return;
      if (hands !== undefined) {
        // Stored at once, so that neither a cancel nor a quit loses it.
        await runs.queue.pause(run.folder);
        await run.extend(hands);
      }
      runs.queue.add(run);
    },
    'runs.forgetFormerQueue': () => runs.formerQueue.forget(),
    'runs.list': () => runs.list(),
    'runs.get': ({ path }) => runs.snapshotOf(path),
    'runs.subjects': async ({ path, point, table }) =>
      subjectsOf(await runs.open(path), point, table),
    async 'runs.pick'() {
      const folder = await desktop.pickFolder('Open a run folder');
      return folder === undefined ? null : runs.adopt(folder);
    },
    async 'runs.saveBot'({ path, point, name }) {
      const run = await runs.open(path);
      const saved = savableOf(run, point);
      const origin = `From the run ${basename(run.folder)}: ${saved.name}`;
      return saveBot(workspace.current, saved.bot, name, origin);
    },
    'runs.export': async ({ path, format }) => exportRun(services, await runs.open(path), format),
  };
}

function whyNotExtended(run: Run, hands: number): string | undefined {
  const { plannedHands } = run.extent;
  const isFixed = kindOf(run.experiment).whyFixedLength !== undefined;
  if (!isFixed && hands <= plannedHands)
    return `the new length must be more than its ${formatCount(plannedHands)}`;
  try {
    run.extendedTo(hands);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
