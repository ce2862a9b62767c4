import { bubbleFactor } from '../../table/icm.ts';
import { clamp, pow } from '../../math/portable.ts';
import type { ValuesOf } from '../../strategy/parameters.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import type { TableView } from '../../table/table-view.ts';
import type { Circumstances } from '../gen3/circumstances.ts';
import { PARAMETERS as CASH_PARAMETERS } from '../gen3/parameters.ts';
import { rangeAwareStrategy } from '../gen3/rollout.ts';
import { widened } from '../gen3/thresholds.ts';
import { applyingWhere, isPostflop } from '../shared/by-table.ts';
import { EXPONENT, FACTOR, parameterGroup } from '../shared/declare.ts';
import { stakeAgainstRaiser } from './all-in.ts';
import { effectiveM } from '../shared/effective-m.ts';

/** Where a win is worth nothing, the bubble factor is infinite; the best hands still play. */
const MOST_BUBBLE_FACTOR = 20;

const stage = parameterGroup('Tournament');

const PARAMETERS = {
  ...CASH_PARAMETERS,
  short_handed_players: stage.number(
    { kind: 'integer', unit: 'players', min: 2, max: 10 },
    6,
    [3, 8],
    'With this many players left or fewer, it plays its short-handed variant.',
  ),
  short_handed_widening: stage.number(
    FACTOR,
    1.1,
    [0.8, 1.5],
    'How many times as many hands the short-handed variant bets.',
  ),
  bubble_exponent: stage.number(
    EXPONENT,
    1,
    [0, 2],
    'How steeply the hands that meet a bet narrow as losing comes to cost more in prizes than winning gains.',
  ),
};

type Values = ValuesOf<typeof PARAMETERS>;

export const tournamentRollout = defineStrategy({
  type: 'g3_tournament_rollout',
  summary: 'Plays as Gen 3 after the flop, adjusted for its effective M, the stage and the prizes.',
  parameters: PARAMETERS,
  create: (values) => {
    const shortHanded = shortHandedVariant(values);
    const strategyAt = (table: TableView): ReturnType<typeof rangeAwareStrategy> => {
      const circumstances = circumstancesOf(table, values);
      const variant = circumstances.stage === 'short_handed' ? shortHanded : values;
      return rangeAwareStrategy(underPressure(table, variant), () => circumstances);
    };
    return {
      ...applyingWhere(
        isPostflop,
        (context) => strategyAt(context.table).policy(context),
        (table, ...rest) => strategyAt(table).policies(table, ...rest),
      ),
      assumedRange: (context) => strategyAt(context.table).assumedRange(context),
    };
  },
});

/** M is that of its own stack: a short opponent makes nobody else's blinds more pressing. */
function circumstancesOf(table: TableView, values: Values): Circumstances {
  const { seats, setup, actor } = table;
  const crowd = seats <= values.short_handed_players ? 'short_handed' : 'full';
  return {
    stage: seats === 2 ? 'heads_up' : crowd,
    effectiveM: effectiveM(table, setup.stacks[actor]),
  };
}

function shortHandedVariant(values: Values): Values {
  const share = values.short_handed_widening;
  return {
    ...values,
    bet_flop_base: widened(values.bet_flop_base, share),
    bet_turn_base: widened(values.bet_turn_base, share),
    bet_river_base: widened(values.bet_river_base, share),
  };
}

/** The bubble factor counts in full for an all-in, and hardly at all for a small bet. */
function underPressure(table: TableView, values: Values): Values {
  const { setup, actor, aggressor, toCall, currentBet } = table;
  if (toCall === 0 || setup.tournament === undefined) return values;
  const factor = bubbleFactor(setup.stacks, setup.tournament.payouts, actor, aggressor);
  const atRisk = Math.min(1, currentBet / stakeAgainstRaiser(table));
  const share = 1 / pow(clamp(factor, 1, MOST_BUBBLE_FACTOR), values.bubble_exponent * atRisk);
  const call_base = widened(values.call_base, share);
  return { ...values, call_base, raise_base: widened(values.raise_base, share) };
}
