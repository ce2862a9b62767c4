import type { StrategyContext } from '../../strategy/context.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import { chartStrategy } from '../gen1/preflop-chart.ts';
import { preflopBeliefs } from './beliefs.ts';
import { Observer } from './observer.ts';
import { overruled } from './overruling.ts';
import { PREFLOP_PARAMETERS } from './preflop-parameters.ts';
import type { Profile } from './profile.ts';

export const learningPreflop = defineStrategy({
  type: 'g4_preflop',
  summary:
    'Plays the Gen 1 chart, but for where what it has learnt of the opponents favours another action.',
  learns: true,
  parameters: PREFLOP_PARAMETERS,
  create: (values) => {
    const chart = chartStrategy(values);
    const observer = new Observer(values);
    const profilesAt = (context: StrategyContext): readonly Profile[] | undefined =>
      chart.isApplicable(context) ? observer.profilesAt(context) : undefined;
    return {
      learning: observer.learning,
      isApplicable: (context) => chart.isApplicable(context),
      policy: (context) => {
        const [policy, profiles] = [chart.policy(context), profilesAt(context)];
        return profiles ? overruled(policy, context, profiles, values) : policy;
      },
      beliefs: (context) => {
        const profiles = profilesAt(context);
        return profiles && preflopBeliefs(context.table, profiles);
      },
    };
  },
});
