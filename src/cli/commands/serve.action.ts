import { loadBot } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { permitByFlags } from '../consent.ts';
import { EXIT } from '../exit-codes.ts';
import { startGridServer } from '../grid-server.ts';
import { print } from '../output.ts';
import { threadPool } from '../../host/workers/thread-pool.ts';
import type { GridOptions } from './grid.action.ts';

export interface ServeOptions extends GridOptions {
  readonly port: number;
}

export async function serve(options: ServeOptions): Promise<void> {
  const { registry, plugins } = await loadPlugins(options.plugin ?? []);
  const bot = loadBot(options.bot, '.', registry);
  const permit = permitByFlags([bot], options);
  const pool = threadPool(undefined, plugins);
  const server = await startGridServer(options.port, (request, signal) =>
    pool.run('strategyGrid', { bot, request, permit }, signal),
  );
  const stopped = new Promise((resolve) =>
    process.once('SIGINT', resolve).once('SIGTERM', resolve),
  );
  print(`Serving ${bot.name} at ${server.url}`);
  await stopped;
  server.close();
  pool.close();
  process.exitCode = EXIT.interrupted;
}
