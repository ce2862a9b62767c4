import { join } from 'node:path';
import { setImmediate as otherWork } from 'node:timers/promises';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { checkConfig } from '../../host/load-config.ts';
import type { Workspace } from '../../host/workspace/workspace.ts';

/** The first error of each file that cannot be played as it is saved, by path. */
export async function brokenFiles(
  workspace: Workspace,
  registry: StrategyRegistry,
): Promise<Record<string, string>> {
  const broken: Record<string, string> = {};
  for (const { path } of workspace.list()) {
    const { diagnostics } = checkConfig(join(workspace.root, path), registry);
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (error) broken[path] = error.message;
    await otherWork();
  }
  return broken;
}
