import { ENGINE_SIGNATURE } from '../../../engine/experiments/engine-signature.ts';
import { failedTrialOf } from '../../../engine/problems/bot-error.ts';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { bundledRegistry } from '../bundled-registry.ts';
import { notePlace } from '../data-files/data-places.ts';
import { codeKeyOf, type Plugin } from '../plugins/plugin-identity.ts';
import { TASKS } from '../tasks/tasks.ts';
import type { FromWorker, ToWorker } from './worker-messages.ts';

const HEARTBEAT_MS = 1000;

/** A worker's half of the pool. Returns the function to call with each message from the parent. */
export function serveTasks(send: (message: FromWorker) => void): (message: ToWorker) => void {
  let lastHeartbeat = 0;
  const stillWorking = (): void => {
    if (Date.now() - lastHeartbeat < HEARTBEAT_MS) return;
    lastHeartbeat = Date.now();
    send({ kind: 'working' });
  };

  let loaded = { key: '', registry: bundledRegistry() };
  const registryWith = async (plugins: readonly Plugin[]): Promise<StrategyRegistry> => {
    const key = codeKeyOf(plugins);
    if (key === loaded.key) return loaded.registry;
    const { reloadPlugins } = await import('../plugins/plugins.ts');
    loaded = { key, registry: await reloadPlugins(plugins) };
    return loaded.registry;
  };

  return ({ name, request, plugins, engine, dataPlaces = [] }) => {
    dataPlaces.forEach(notePlace);
    if (engine !== ENGINE_SIGNATURE) {
      const message = 'Holdem Lab has changed on disk since it was started; start it again';
      return send({ kind: 'failed', message });
    }
    registryWith(plugins)
      .then((registry): unknown => TASKS[name](request as never, { registry, stillWorking }))
      .then((reply) => send({ kind: 'done', reply }))
      .catch((error: unknown) => send(describeFailure(error)));
  };
}

function describeFailure(error: unknown): FromWorker {
  if (error instanceof InputError) return { kind: 'refused', diagnostics: error.diagnostics };
  const origin = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const stack = origin instanceof Error ? origin.stack : undefined;
  return { kind: 'failed', message: messageOf(error), stack, trial: failedTrialOf(error) };
}
