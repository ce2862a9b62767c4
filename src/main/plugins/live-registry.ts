import {
  type StrategyDescription,
  StrategyRegistry,
  type StrategyType,
} from '../../../engine/strategy/registry.ts';
import { bundledRegistry } from '../../host/bundled-registry.ts';

/** Answers from whichever registry is current, so that whoever holds it follows the plug-ins. */
export class LiveRegistry extends StrategyRegistry {
  current = bundledRegistry();

  override get(type: string): StrategyType {
    return this.current.get(type);
  }

  override describe(): StrategyDescription[] {
    return this.current.describe();
  }
}
