import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { utilityProcess } from 'electron';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { DescribedPlugins } from '../../host/plugins/plugin-identity.ts';
import { ENGINE_FLAGS } from '../../host/workers/v8-flags.ts';
import { WorkerPool, type SpawnWorker } from '../../host/workers/worker-pool.ts';

const ENTRY = join(import.meta.dirname, 'pool-process.js');

/** Left alone, V8 grows its space for new objects until a long run's worker passes 250 MB. */
const SMALL_NURSERY = '--max-semi-space-size=8';

const PLUGIN_LOADING_SECONDS = 30;

/** With every core busy, the window still gets its turn first. */
function giveWayToWindow(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended already, which its exit event reports.
  }
}

function spawner({ givesWay }: { givesWay: boolean }): SpawnWorker {
  return ({ onMessage, onExit }) => {
    const child = utilityProcess.fork(ENTRY, [], {
      serviceName: 'Holdem Lab worker',
      execArgv: [`--js-flags=${SMALL_NURSERY} ${ENGINE_FLAGS}`],
    });
    child.on('message', onMessage);
    child.on('exit', (code) => onExit(`it exited with code ${code}`));
    if (givesWay) child.once('spawn', () => child.pid !== undefined && giveWayToWindow(child.pid));
    return {
      send: (message) => child.postMessage(message),
      kill() {
        // A process that is still starting cannot be killed yet.
        if (!child.kill()) child.once('spawn', () => child.kill());
      },
    };
  };
}

/** Utility processes, started when first needed: one for each core, unless `size` says otherwise. */
export function processPool(size?: number): WorkerPool {
  return new WorkerPool(spawner({ givesWay: true }), { size });
}

/** One process for what the user is waiting on. A run's processes give way to it. */
export function queryProcess(): WorkerPool {
  return new WorkerPool(spawner({ givesWay: false }), { size: 1 });
}

/**
 * In a process of its own: the main one could not forget an edited module, and a plug-in that hangs
 * or exits would take the app with it.
 */
export async function describePlugins(files: readonly string[]): Promise<DescribedPlugins> {
  const pool = new WorkerPool(spawner({ givesWay: false }), { size: 1 });
  const deadline = AbortSignal.timeout(PLUGIN_LOADING_SECONDS * 1000);
  try {
    return await pool.run('describePlugins', files, deadline);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const late = `it did not finish loading in ${PLUGIN_LOADING_SECONDS} s`;
    throw new InputError(deadline.aborted ? late : 'it ended the process that was loading it');
  } finally {
    pool.close();
  }
}
