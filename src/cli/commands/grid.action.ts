import { GRID_TASKS } from '../../host/tasks/grid-tasks.ts';
import { loadPlugins } from '../../host/plugins/plugins.ts';
import { inThisThread } from '../../host/tasks/task.ts';
import { gridBotOf, type GridBotOptions } from '../grid-bot.ts';
import { requestFromFile } from '../grid-request.ts';
import { printJson } from '../output.ts';
import type { PluginOptions } from '../plugin-option.ts';

export type GridOptions = PluginOptions & GridBotOptions;

export async function grid(file: string, options: GridOptions): Promise<void> {
  const { registry } = await loadPlugins(options.plugin ?? []);
  const spot = { ...gridBotOf(options, registry), request: await requestFromFile(file) };
  printJson(GRID_TASKS.strategyGrid(spot, inThisThread(registry)));
}
