import type { Comparison } from '../../strategy/policy.ts';
import { type Action, STREETS } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { above, atLeast, below } from '../shared/comparisons.ts';
import { aggressorOn, hasInitiative, opponentsOf } from '../shared/situation.ts';
import type { Proposal } from '../shared/tactic.ts';
import { betSize, sizedRaise } from './amounts.ts';
import type { Values } from './parameters.ts';
import type { Gen3Spot } from './spot.ts';
import { bluffThreshold } from './thresholds.ts';

/** The preflop raiser bets the flop with any hand but a big draw, and the turn again with a weak one. */
export function contiBet(spot: Gen3Spot, values: Values): Proposal | undefined {
  const { table } = spot;
  if (!values.conti_bet || table.street === 'river') return undefined;
  if (!hasInitiative(table) || aggressorOn(table, 'preflop') !== table.actor) return undefined;
  const isFlop = table.street === 'flop';
  const foldChance = spot.foldChance * (isFlop ? 1 : values.turn_conti_factor);
  const tests = [
    above('fold_chance', foldChance, values.conti_bet_fold_thresh),
    below('ppot', spot.hand.ppot, values.conti_bet_ppot_cap),
  ];
  if (!isFlop) tests.push(lacksShowdownValue(spot, values));
  return {
    rule: 'continuation_bet',
    action: ordinaryBet(table, values),
    tests,
    chance: values.conti_bet_chance,
  };
}

export function semiBluff(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (!values.semi_bluff || spot.table.street === 'river') return undefined;
  return {
    rule: 'semi_bluff',
    action: ordinaryBet(spot.table, values),
    tests: semiBluffTests(spot, values),
    chance: values.semi_bluff_chance,
  };
}

export function semiBluffTests({ hand, foldChance }: Gen3Spot, values: Values): Comparison[] {
  return [
    above('adj_ppot', hand.adj_ppot, values.semi_bluff_ppot_base),
    below('hs', hand.hs, values.semi_bluff_hs_base),
    above('fold_chance', foldChance, values.semi_bluff_fold_floor),
  ];
}

/** Having called the last street like a draw, it bets the card that would have completed one. */
export function backAlleyMug(spot: Gen3Spot, values: Values): Proposal | undefined {
  const { table } = spot;
  if (!values.back_alley_mug || opponentsOf(table) > 1) return undefined;
  if (!calledLastStreet(table)) return undefined;
  spot.noteScareCard();
  if (!spot.reading.hasScareCard) return undefined;
  return {
    rule: 'back_alley_mug',
    action: sizedRaise(table, values.back_alley_mug_size, values),
    tests: [lacksShowdownValue(spot, values)],
    chance: values.back_alley_mug_chance,
  };
}

/** A small bet into a big river pot, which looks like a luring bet and risks little. */
export function postOakBluff(spot: Gen3Spot, values: Values): Proposal | undefined {
  const { table } = spot;
  if (!values.post_oak_bluff || table.street !== 'river' || opponentsOf(table) > 1)
    return undefined;
  return {
    rule: 'post_oak_bluff',
    action: sizedRaise(table, values.post_oak_size, values),
    tests: [
      below('strength', spot.hand.strength, values.post_oak_strength),
      atLeast('pot_big_blinds', table.pot / table.setup.bigBlind, values.post_oak_pot),
    ],
    chance: values.post_oak_chance,
  };
}

export function bluff(spot: Gen3Spot, values: Values): Proposal | undefined {
  if (!values.bluff) return undefined;
  return {
    rule: 'bluff',
    action: ordinaryBet(spot.table, values),
    tests: [
      below('strength', spot.hand.strength, bluffThreshold(spot, values)),
      above('fold_chance', spot.foldChance, values.bluff_success_floor),
    ],
    chance: values.bluff_chance,
  };
}

export function lacksShowdownValue({ hand }: Gen3Spot, values: Values): Comparison {
  return below('strength', hand.strength, values.bluff_strength_cap);
}

function calledLastStreet({ actions, actor, street }: TableView): boolean {
  if (street === 'flop') return false;
  const before = STREETS[STREETS.indexOf(street) - 1];
  const last = actions.findLast((one) => one.position === actor && one.street === before);
  return last?.kind === 'call';
}

function ordinaryBet(table: TableView, values: Values): Action {
  return sizedRaise(table, betSize(table, values), values);
}
