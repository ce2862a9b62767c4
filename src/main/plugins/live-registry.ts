import { StrategyRegistry, type StrategyDescription } from '../../../engine/strategy/registry.ts';
import { bundledRegistry } from '../../host/bundled-registry.ts';

/**
 * Describes the strategies that are loaded now, so that whoever holds it follows the plug-ins. Only
 * workers run them.
 */
export class LiveRegistry extends StrategyRegistry {
  current: readonly StrategyDescription[] = bundledRegistry().describe();

  override describe(): StrategyDescription[] {
    return [...this.current];
  }
}
