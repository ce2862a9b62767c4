import { GRID_TASKS } from '../../host/tasks/grid-tasks.ts';
import { loadBot } from '../../host/load-config.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { requestFromFile } from '../grid-request.ts';
import { printJson } from '../output.ts';
import type { PluginOptions } from '../plugin-option.ts';

export interface GridOptions extends PluginOptions {
  readonly bot: string;
}

export async function grid(file: string, options: GridOptions): Promise<void> {
  const { registry } = await loadPlugins(options.plugin ?? []);
  const bot = loadBot(options.bot, '.', registry);
  const request = await requestFromFile(file);
  printJson(GRID_TASKS.strategyGrid({ bot, request }, { registry, stillWorking: () => {} }));
}
