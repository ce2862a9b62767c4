import type { ValuesOf } from '../../strategy/parameters.ts';
import { PARAMETERS as GEN3_PARAMETERS } from '../gen3/parameters.ts';
import {
  EXPONENT,
  FACTOR,
  parameterGroup,
  PROBABILITY,
  type Scale,
  SHARE,
} from '../shared/declare.ts';

const CHANCES: Scale = { kind: 'number', unit: 'chances', min: 0.1, max: 10_000 };
const USUAL_SHARE: Scale = { ...SHARE, min: 0.01, max: 0.99 };

const learning = parameterGroup('Learning', { learn: true });
const shown = parameterGroup('Showdowns', { learn: true, showdowns: true });
const adapting = parameterGroup('Adapting', { learn: true });

export const LEARNING_PARAMETERS = {
  learn: parameterGroup('Learning').toggle(
    true,
    'It estimates how each opponent plays from the earlier hands of a session.',
  ),
  prior_chances: learning.number(
    CHANCES,
    12,
    [3, 60],
    'After so many chances in a situation, what an opponent did there counts as much as what was expected.',
  ),
  kindred_prior_chances: learning.number(
    CHANCES,
    15,
    [3, 100],
    'The same for what it did in situations that are alike, which moves that expectation.',
  ),
  forget: learning.toggle(true, 'Old hands count for less, so that it follows a change of style.'),
  half_life: parameterGroup('Learning', { learn: true, forget: true }).number(
    { kind: 'integer', unit: 'hands', min: 1, max: 1_000_000 },
    200,
    [50, 2_000],
    'A hand so long ago counts half.',
  ),
};

export const SHOWDOWN_PARAMETERS = {
  showdowns: parameterGroup('Showdowns', { learn: true }).toggle(
    true,
    'The cards that an opponent has shown correct the ranges that it is put on.',
  ),
  shown_prior_chances: shown.number(
    CHANCES,
    15,
    [3, 100],
    'After so many bets, calls or checks with known cards, they count as much as the usual share.',
  ),
  shown_weak: shown.number(
    PROBABILITY,
    0.6,
    [0.4, 0.75],
    'The hand strength below which a bet was a bluff, and a call a float.',
  ),
  shown_strong: shown.number(
    PROBABILITY,
    0.8,
    [0.7, 0.95],
    'The hand strength above which a check was a slowplay.',
  ),
  usual_bluff_share: shown.number(
    USUAL_SHARE,
    0.3,
    [0.1, 0.5],
    'The share of bluffs among the bets and raises that a typical player shows.',
  ),
  usual_float_share: shown.number(
    USUAL_SHARE,
    0.28,
    [0.05, 0.5],
    'The share of floats among its calls.',
  ),
  usual_slowplay_share: shown.number(
    USUAL_SHARE,
    0.1,
    [0.03, 0.3],
    'The share of slowplays among its checks.',
  ),
};

export const POSTFLOP_PARAMETERS = {
  ...LEARNING_PARAMETERS,
  ...SHOWDOWN_PARAMETERS,
  learnt_fold_weight: adapting.number(
    SHARE,
    0.5,
    [0, 1],
    'How far the chance of a fold comes to rest on the opponent’s own rate in place of its range.',
  ),
  staying_exponent: adapting.number(
    EXPONENT,
    1,
    [0, 2],
    'How steeply the hands that are expected to stay against a bet widen with how often that opponent stays.',
  ),
  tolerance: adapting.number(
    { ...FACTOR, min: 1 },
    1.15,
    [1, 1.5],
    'A frequency within this factor of the usual one moves no threshold or size.',
  ),
  thin_value_exponent: adapting.number(
    EXPONENT,
    0.25,
    [0, 1.5],
    'How steeply its value bets and raises widen with how often the opponents call.',
  ),
  value_size_exponent: adapting.number(
    EXPONENT,
    0.7,
    [0, 2],
    'How steeply its bets grow with how often the opponents call.',
  ),
  wary_exponent: adapting.number(
    EXPONENT,
    0.6,
    [0, 1.5],
    'How steeply its calls and value raises narrow against a bet that the opponent seldom makes.',
  ),
  suspicion_kept: adapting.number(
    SHARE,
    0.4,
    [0, 1],
    'The part of its suspicion of a bet that is left once it knows how often the opponent makes it.',
  ),
  trap_exponent: adapting.number(
    EXPONENT,
    3,
    [0, 4],
    'How steeply its check-raises and rope-a-dopes follow how often the opponents bet.',
  ),
  most_trapping: adapting.number(
    { ...FACTOR, min: 1 },
    6,
    [1, 10],
    'The most times as many hands that set those traps.',
  ),
  bluff_raise_exponent: adapting.number(
    EXPONENT,
    3.5,
    [0, 4],
    'How steeply its bluff raises follow how often the opponent makes that bet.',
  ),
  set_play_exponent: adapting.number(
    EXPONENT,
    3,
    [0, 4],
    'How steeply the mug, the post oak bluff and the defence against a continuation bet follow how often they can work.',
  ),
  ...GEN3_PARAMETERS,
};

export type PostflopValues = ValuesOf<typeof POSTFLOP_PARAMETERS>;
