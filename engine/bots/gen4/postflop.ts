import type { StrategyContext } from '../../strategy/context.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import { cashCircumstances } from '../gen3/circumstances.ts';
import type { OpponentRead } from '../gen3/opponent-read.ts';
import { rangeAwareStrategy } from '../gen3/rollout.ts';
import { applyingWhere, isPostflop } from '../shared/by-table.ts';
import { adaptedValues } from './adapted-values.ts';
import { postflopBeliefs } from './beliefs.ts';
import { Observer } from './observer.ts';
import { POSTFLOP_PARAMETERS } from './parameters.ts';
import type { Profile } from './profile.ts';
import { readOf } from './read.ts';

export const learningPostflop = defineStrategy({
  type: 'g4_postflop',
  summary: 'Plays as Gen 3 after the flop, by what it has learnt of each opponent in the session.',
  learns: true,
  parameters: POSTFLOP_PARAMETERS,
  create: (values) => {
    const observer = new Observer(values, values.showdowns ? values : undefined);
    const amongStrangers = rangeAwareStrategy(values, cashCircumstances);
    const known = new WeakMap<Profile, OpponentRead>();
    const knownRead = (profile: Profile): OpponentRead => {
      const read = known.get(profile) ?? readOf(profile, values);
      known.set(profile, read);
      return read;
    };
    const strategyFor = (context: StrategyContext): typeof amongStrangers => {
      const { table } = context;
      const profiles = observer.profilesAt(context);
      if (profiles === undefined) return amongStrangers;
      const reads = profiles.map((profile, position) =>
        position === table.actor || table.folded[position] ? undefined : knownRead(profile),
      );
      const circumstances = { ...cashCircumstances(table), reads };
      return rangeAwareStrategy(adaptedValues(table, profiles, values), () => circumstances);
    };
    return {
      learning: observer.learning,
      ...applyingWhere(
        isPostflop,
        (context) => strategyFor(context).policy(context),
        (table, combos, contextOf, withReasons) =>
          strategyFor(contextOf(combos[0])).policies(table, combos, contextOf, withReasons),
      ),
      assumedRange: (context) => strategyFor(context).assumedRange(context),
      beliefs: (context) => {
        const profiles = isPostflop(context.table) && observer.profilesAt(context);
        return profiles ? postflopBeliefs(context.table, profiles, values) : undefined;
      },
    };
  },
});
