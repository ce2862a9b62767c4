import { CALL } from '../../table/action.ts';
import { above } from '../shared/comparisons.ts';
import { hasPosition } from '../shared/situation.ts';
import type { Proposal } from '../shared/tactic.ts';
import { betSize, sizedRaise } from './amounts.ts';
import { backAlleyMug, bluff, contiBet, postOakBluff, semiBluff } from './bluffs.ts';
import type { Values } from './parameters.ts';
import { withRangeTest } from './scoring.ts';
import type { Gen3Spot } from './spot.ts';
import { betThreshold, checkRaiseChance, checkRaiseThreshold } from './thresholds.ts';

/** The tactics for a street on which nobody has bet yet, in the order in which they are tried. */
export const FIRST_IN = [
  checkRaiseTrap,
  contiBet,
  semiBluff,
  luringBet,
  backAlleyMug,
  postOakBluff,
  bluff,
  valueBet,
];

function checkRaiseTrap(spot: Gen3Spot, values: Values): Proposal | undefined {
  const { table } = spot;
  if (!values.check_raise || table.street === 'river' || hasPosition(table)) return undefined;
  return {
    rule: 'check_raise_trap',
    action: CALL,
    tests: [spot.strengthAbove(checkRaiseThreshold(spot, values), values.raise_multiway_exponent)],
    chance: checkRaiseChance(spot, values),
  };
}

/** A small bet with a hand that fears no card, to be called or raised by worse. */
function luringBet(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (!values.luring_bet || spot.isDangerous) return undefined;
  return {
    rule: 'luring_bet',
    action: sizedRaise(spot.table, values.luring_bet_size, values),
    tests: [above('hs', spot.hand.hs, values.luring_bet_hs)],
    chance: values.luring_bet_chance,
  };
}

function valueBet(spot: Gen3Spot, values: Values): Proposal {
  const { table } = spot;
  const byStrength = spot.strengthAbove(betThreshold(spot, values), values.bet_multiway_exponent);
  const isBig =
    table.street !== 'flop' &&
    spot.holds(above(byStrength.quantity, byStrength.value, values.big_bet_strength));
  return {
    rule: 'value_bet',
    action: sizedRaise(table, isBig ? values.big_bet_size : betSize(table, values), values),
    tests: withRangeTest(byStrength, spot, values.bet_range_equity),
  };
}
