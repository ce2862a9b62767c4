import { registerBots } from '../../engine/bots/register-bots.ts';
import { StrategyRegistry } from '../../engine/strategy/registry.ts';
import { dataOf } from './data-files/data-of.ts';

export { playerModel, predictRange } from '../../engine/bots/register-bots.ts';

/** A new registry of the strategies that ship with the product. Plug-ins may be added to it. */
export function bundledRegistry(): StrategyRegistry {
  const registry = new StrategyRegistry(dataOf);
  registerBots(registry);
  return registry;
}
