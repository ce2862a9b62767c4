import { pow } from '../../math/portable.ts';
import type { ValuesOf } from '../../strategy/parameters.ts';
import { defineStrategy, type StrategyType } from '../../strategy/registry.ts';
import { type Action, CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { atLeast, atMost, below } from '../shared/comparisons.ts';
import { OUTS, parameterGroup, POTS, type Scale, SHARE } from '../shared/declare.ts';
import { nutsCall } from '../shared/nuts.ts';
import { type PreflopSpot, preflopSpot } from '../shared/preflop-spot.ts';
import { legalRaise, potRaiseTo } from '../shared/sizing.ts';
import { decide, type Proposal } from '../shared/tactic.ts';
import { GOOD_KICKER, read, type Gen1Reading, TIER } from './reading.ts';

const TIERS: Scale = { kind: 'integer', unit: 'tier', min: TIER.nothing, max: TIER.monster };

const preflop = parameterGroup('Preflop');
const postflop = parameterGroup('Postflop');

/** With the values of the chump. */
const PARAMETERS = {
  play_share: preflop.number(
    SHARE,
    0.75,
    [0.3, 0.9],
    'The share of hands that enter an unraised pot.',
  ),
  raise_share: preflop.number(SHARE, 0.5, [0, 0.6], 'The share of hands that raise it.'),
  play_narrowing: preflop.number(
    SHARE,
    0.75,
    [0.4, 1],
    'The share of playing hands that is left after each raise.',
  ),
  raise_narrowing: preflop.number(
    SHARE,
    0.45,
    [0.2, 0.8],
    'The share of raising hands that is left after each raise.',
  ),
  good_kicker: { ...GOOD_KICKER, group: 'Postflop' },
  bet_tier: postflop.number(
    TIERS,
    TIER.weak,
    [1, 4],
    'The weakest made hand that bets, from 1 for a weak pair to 4 for a monster.',
  ),
  raise_tier: postflop.number(TIERS, TIER.strong, [2, 4], 'The weakest made hand that raises.'),
  call_tier: postflop.number(
    TIERS,
    TIER.weak,
    [0, 3],
    'The weakest made hand that calls, at any price.',
  ),
  call_outs: postflop.number(OUTS, 8, [4, 12], 'The outs from which a draw calls, at any price.'),
  bluff_chance: postflop.chance(0.55, 'How often any other hand bets.'),
  bluff_raise_chance: postflop.chance(0.12, 'How often any other hand raises a first bet.'),
  bet_size: postflop.number(POTS, 0.9, [0.33, 1.5], 'Every bet and raise, before the flop too.'),
};

type Values = ValuesOf<typeof PARAMETERS>;

const PREFLOP = [looseRaise, looseCall];
const FIRST_IN = [madeHandRaise, bluff];
const FACING_BET = [madeHandRaise, bluff, madeHandCall, chase, nutsCall];

export const chump = loosePlayer(
  'chump',
  'A loose and aggressive opponent that bets too much and bluffs too often.',
  {},
);

export const flock = loosePlayer(
  'flock',
  'A loose and passive opponent that limps, chases draws and seldom raises.',
  {
    play_share: 0.6,
    raise_share: 0.04,
    play_narrowing: 0.7,
    bet_tier: TIER.strong,
    raise_tier: TIER.monster,
    call_outs: 4,
    bluff_chance: 0.05,
    bluff_raise_chance: 0,
    bet_size: 0.5,
  },
);

function loosePlayer(type: string, summary: string, defaults: Partial<Values>): StrategyType {
  const parameters = { ...PARAMETERS };
  for (const [name, value] of Object.entries(defaults) as [keyof Values, number][]) {
    parameters[name] = { ...PARAMETERS[name], default: value };
  }
  return defineStrategy({
    type,
    summary,
    parameters,
    create: (values) => ({
      isApplicable: () => true,
      policy: (context) => {
        const { street, toCall } = context.table;
        if (street === 'preflop') return decide(PREFLOP, preflopSpot(context), values);
        return decide(
          toCall === 0 ? FIRST_IN : FACING_BET,
          read(context, values.good_kicker),
          values,
        );
      },
    }),
  });
}

function looseRaise({ table, figures }: PreflopSpot, values: Values): Proposal {
  const share = values.raise_share * pow(values.raise_narrowing, table.raises);
  return {
    rule: 'loose_raise',
    action: raise(table, values),
    tests: [below('percentile', figures.percentile, share)],
  };
}

function looseCall({ table, figures }: PreflopSpot, values: Values): Proposal | undefined {
  if (table.toCall === 0) return undefined;
  const share = values.play_share * pow(values.play_narrowing, table.raises);
  return {
    rule: 'loose_call',
    action: CALL,
    tests: [below('percentile', figures.percentile, share)],
  };
}

function madeHandRaise({ table, figures }: Gen1Reading, values: Values): Proposal {
  const [rule, needed] =
    table.raises === 0
      ? ['made_hand_bet', values.bet_tier]
      : ['made_hand_raise', values.raise_tier];
  return { rule, action: raise(table, values), tests: [atLeast('tier', figures.tier, needed)] };
}

function bluff({ table }: Gen1Reading, values: Values): Proposal {
  const [rule, chance] =
    table.raises === 0
      ? ['bluff', values.bluff_chance]
      : ['bluff_raise', values.bluff_raise_chance];
  return { rule, action: raise(table, values), tests: [atMost('raises', table.raises, 1)], chance };
}

function madeHandCall({ figures }: Gen1Reading, values: Values): Proposal {
  return {
    rule: 'made_hand_call',
    action: CALL,
    tests: [atLeast('tier', figures.tier, values.call_tier)],
  };
}

function chase({ figures }: Gen1Reading, values: Values): Proposal {
  return { rule: 'chase', action: CALL, tests: [atLeast('outs', figures.outs, values.call_outs)] };
}

function raise(table: TableView, values: Values): Action {
  return legalRaise(table, potRaiseTo(table, values.bet_size));
}
