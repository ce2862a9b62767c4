// How the two style strategies are set from a few dials, each of which mostly moves one habit.
import { clamp } from '../../math/portable.ts';
import type { BotSpec, LeafSpec } from '../../strategy/bot-spec.ts';
import type { Habit, Habits } from './habits.ts';

type Params = Record<string, number>;

export interface Dial {
  readonly habit: Habit;
  readonly strategy: 'preflop' | 'postflop';
  /** Where it starts, and stays if the hands say too little. A dial runs from 0 to 1. */
  readonly usual: number;
  /** Turning it up must make the habit more frequent. */
  readonly params: (value: number) => Params;
}

/** Below this on its dial, a player limps less by raising more of its hands behind a limper. */
const NO_LIMPING_RANGE = 0.1;

export const DIALS: readonly Dial[] = [
  { habit: 'pfr', strategy: 'preflop', usual: 0.35, params: (value) => ({ open_share: value }) },
  {
    habit: 'vpip',
    strategy: 'preflop',
    usual: 0.3,
    params: (value) => ({
      defence_share: value,
      // The loosest players mind neither the raiser's seat nor calling cold.
      defence_position_exponent: 0.8 * (1 - value),
      defence_cold_narrowing: 0.5 + 0.5 * value,
    }),
  },
  {
    habit: 'limp',
    strategy: 'preflop',
    usual: 0.15,
    params: (value) => ({
      limp_share: Math.max(0, value - NO_LIMPING_RANGE) / (1 - NO_LIMPING_RANGE),
      limper_narrowing: 1 - 0.4 * Math.min(1, value / NO_LIMPING_RANGE),
    }),
  },
  {
    habit: 'earlyEntry',
    strategy: 'preflop',
    usual: 0.55,
    params: (value) => ({ position_exponent: 1.6 * (1 - value) }),
  },
  {
    habit: 'threeBet',
    strategy: 'preflop',
    usual: 0.08,
    params: (value) => ({ reraise_share: value }),
  },
  {
    habit: 'continuationBet',
    strategy: 'postflop',
    usual: 0.6,
    // Value bets alone make more continuation bets than the most passive players do.
    params: (value) => ({ continuation_chance: value * value, bet_share: 0.4 * value }),
  },
  {
    habit: 'foldToContinuationBet',
    strategy: 'postflop',
    usual: 0.6,
    params: (value) => ({ call_share: 1 - value }),
  },
  {
    habit: 'aggression',
    strategy: 'postflop',
    usual: 0.4,
    params: (value) => ({
      bluff_chance: value * value,
      semi_bluff_chance: value,
      raise_share: 0.15 * value,
      bluff_raise_chance: 0.5 * value * value * value,
    }),
  },
  {
    habit: 'wentToShowdown',
    strategy: 'postflop',
    usual: 0.6,
    params: (value) => ({ barrel_narrowing: value }),
  },
];

/** `values` are those of `DIALS`. Sizes are not fitted: they are the middle ones of `recorded`. */
export function botAt(name: string, values: readonly number[], recorded: Habits): BotSpec {
  const [open, bet] = [recorded.openSizes.median, recorded.betSizes.median];
  const sizes: Record<Dial['strategy'], Params> = {
    preflop: open === undefined ? {} : { open_size: clamp(open, 2, 6) },
    postflop: bet === undefined ? {} : { bet_size: clamp(bet, 0.25, 1.5) },
  };
  const leaf = (id: Dial['strategy']): LeafSpec => {
    const dialled = DIALS.flatMap((dial, at) =>
      dial.strategy === id ? Object.entries(dial.params(values[at])) : [],
    );
    const params = Object.fromEntries(
      dialled.map(([key, value]) => [key, Math.round(value * 1e4) / 1e4]),
    );
    return {
      id,
      type: `style_${id}`,
      weight: 1,
      foldIsNotApplicable: false,
      params: { ...params, ...sizes[id] },
    };
  };
  return { name, voting: 'first_applicable', strategies: [leaf('preflop'), leaf('postflop')] };
}
