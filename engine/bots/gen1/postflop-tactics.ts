import { DECK_SIZE } from '../../cards/card.ts';
import { pow } from '../../math/portable.ts';
import { type Action, CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { atLeast, atMost } from '../shared/comparisons.ts';
import { nutsCall } from '../shared/nuts.ts';
import {
  chipsBehind,
  earlierBarrels,
  hasInitiative,
  opponentsOf,
  potOdds,
} from '../shared/situation.ts';
import { committingRaise, potRaiseTo } from '../shared/sizing.ts';
import type { Proposal } from '../shared/tactic.ts';
import { type Gen1Reading, TIER } from './reading.ts';
import type { Values } from './postflop-parameters.ts';

export const FIRST_IN = [valueBet, thinBet, semiBluff, continuationBet];
export const FACING_BET = [valueRaise, drawRaise, valueCall, drawCall, nutsCall];

function valueBet(spot: Gen1Reading, values: Values): Proposal {
  return {
    rule: 'value_bet',
    action: bet(spot, values),
    tests: [atLeast('tier', spot.figures.tier, TIER.strong)],
  };
}

function thinBet(spot: Gen1Reading, values: Values): Proposal | undefined {
  if (spot.table.street === 'river' || opponentsOf(spot.table) > 1) return undefined;
  return {
    rule: 'thin_bet',
    action: bet(spot, values),
    tests: [atLeast('tier', spot.figures.tier, TIER.medium)],
    chance: values.thin_bet_chance,
  };
}

function semiBluff(spot: Gen1Reading, values: Values): Proposal | undefined {
  if (spot.table.street === 'river') return undefined;
  return {
    rule: 'semi_bluff',
    action: bet(spot, values),
    tests: [
      atLeast('outs', spot.figures.outs, values.semi_bluff_outs),
      atMost('opponents', opponentsOf(spot.table), values.bluff_max_opponents),
    ],
    chance: values.semi_bluff_chance,
  };
}

function continuationBet(spot: Gen1Reading, values: Values): Proposal | undefined {
  if (spot.table.street !== 'flop' || !hasInitiative(spot.table)) return undefined;
  return {
    rule: 'continuation_bet',
    action: bet(spot, values),
    tests: [atMost('opponents', opponentsOf(spot.table), values.bluff_max_opponents)],
    chance: spot.isWetBoard ? values.wet_continuation_chance : values.dry_continuation_chance,
  };
}

function valueRaise({ table, figures }: Gen1Reading, values: Values): Proposal {
  return {
    rule: 'value_raise',
    action: raise(table, values),
    tests: [atLeast('tier', figures.tier, TIER.monster)],
  };
}

function drawRaise({ table, figures }: Gen1Reading, values: Values): Proposal | undefined {
  if (table.street !== 'flop') return undefined;
  return {
    rule: 'draw_raise',
    action: raise(table, values),
    tests: [atLeast('outs', figures.outs, values.draw_raise_outs)],
  };
}

function valueCall({ table, figures: { tier } }: Gen1Reading, values: Values): Proposal {
  const tests = [atLeast('tier', tier, TIER.weak)];
  if (tier !== TIER.nothing && tier !== TIER.monster) {
    tests.unshift(atMost('pot_odds', potOdds(table), highestOdds(table, tier, values)));
  }
  return { rule: 'value_call', action: CALL, tests };
}

function highestOdds(table: TableView, tier: number, values: Values): number {
  const limits = [values.weak_call_odds, values.medium_call_odds, values.strong_call_odds];
  return (
    limits[tier - TIER.weak] *
    (table.seats === 2 ? values.heads_up_widening : 1) *
    pow(values.raise_discount, table.raises - 1) *
    pow(values.barrel_discount, earlierBarrels(table))
  );
}

function drawCall({ table, figures: { outs } }: Gen1Reading, values: Values): Proposal | undefined {
  if (outs === 0) return undefined;
  const onNextCard = outs / (DECK_SIZE - 2 - table.board.length);
  // All-in, it sees every card to come, but can win nothing more.
  const byTheRiver = 1 - pow(1 - onNextCard, 5 - table.board.length);
  const worth = chipsBehind(table) > 0 ? onNextCard * values.implied_odds : byTheRiver;
  return { rule: 'draw_call', action: CALL, tests: [atMost('pot_odds', potOdds(table), worth)] };
}

function bet({ table, isWetBoard }: Gen1Reading, values: Values): Action {
  const pots = isWetBoard ? values.wet_bet_size : values.dry_bet_size;
  return committingRaise(table, potRaiseTo(table, pots), values.all_in_share);
}

function raise(table: TableView, values: Values): Action {
  return committingRaise(table, potRaiseTo(table, values.raise_size), values.all_in_share);
}
