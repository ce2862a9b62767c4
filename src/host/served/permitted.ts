import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { StrategyRegistry } from '../../../engine/strategy/registry.ts';
import { ServedPolicies } from '../../../engine/strategy/served-policies.ts';
import type { TaskContext } from '../tasks/task.ts';
import { askingThrough } from './asking.ts';
import { Bridge } from './bridge.ts';
import { type Permit, sourceKeyOf } from './permit.ts';

interface Serving {
  permit: Permit;
  readonly base: StrategyRegistry;
  readonly bridge: Bridge;
  readonly context: TaskContext;
}

/** One at a time, so that a new run never meets an old program, nor shares the memory with it. */
let latest: Serving | undefined;

/** The context in which the permit's strategies can be built. They start when first asked. */
export function permitted(context: TaskContext, permit: Permit | undefined): TaskContext {
  if (permit === undefined) return context;
  if (latest?.permit.id !== permit.id || latest.base !== context.registry) {
    latest?.bridge.close();
    latest = serving(context, permit);
  }
  latest.permit = permit;
  return latest.context;
}

function serving({ registry: base, stillWorking }: TaskContext, permit: Permit): Serving {
  const bridge = new Bridge(stillWorking);
  const ask = askingThrough(bridge);
  const served = new ServedPolicies((spec, questions) => {
    if (own.permit.sources.includes(sourceKeyOf(spec))) return ask(spec, questions);
    throw new InputError(`asking the strategy "${spec.id}" has not been allowed`);
  });
  const context = { registry: base.serving(served), stillWorking };
  const own: Serving = { permit, base, bridge, context };
  return own;
}
