import { DECK_SIZE } from '../../cards/card.ts';
import { drawsOf } from '../../cards/draws.ts';
import { pow } from '../../math/portable.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import type { Comparison } from '../../strategy/policy.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import { type Action, CALL } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { isPostflop } from '../shared/by-table.ts';
import { above, atLeast, atMost } from '../shared/comparisons.ts';
import { handStrength } from '../shared/hand-strength.ts';
import { nutsCall } from '../shared/nuts.ts';
import {
  chipsBehind,
  earlierBarrels,
  hasInitiative,
  opponentsOf,
  potOdds,
} from '../shared/situation.ts';
import { committingRaise, potRaiseTo } from '../shared/sizing.ts';
import { decide, type Proposal } from '../shared/tactic.ts';
import { POSTFLOP_PARAMETERS, type Values } from './postflop-parameters.ts';
import { inSpells, SPELL_PARAMETERS } from './spells.ts';

interface StyleSpot {
  readonly context: StrategyContext;
  readonly table: TableView;
  readonly figures: Readonly<Record<'hs' | 'outs', number>>;
}

const ODDS_OF_HALF_POT = 0.25;
const STRONG_DRAW_OUTS = 8;

const FIRST_IN = [valueBet, semiBluff, continuationBet, bluff];
const FACING_BET = [valueRaise, valueCall, drawCall, nutsCall, bluffRaise];

export const stylePostflop = defineStrategy({
  type: 'style_postflop',
  summary: 'Plays after the flop by the rank of its made hand and its outs, without any sampling.',
  parameters: { ...POSTFLOP_PARAMETERS, ...SPELL_PARAMETERS },
  create: (values) =>
    inSpells(values.spell_hands, {
      isApplicable: ({ table }) => isPostflop(table),
      policy: (context) => {
        const { table, hole } = context;
        const figures = { hs: context.ask(handStrength), outs: drawsOf(hole, table.board).outs };
        const tactics = table.toCall === 0 ? FIRST_IN : FACING_BET;
        return decide(tactics, { context, table, figures }, values);
      },
    }),
});

function valueBet(spot: StyleSpot, values: Values): Proposal {
  const tests = [isAmongBest(values.bet_share, spot, values)];
  return { rule: 'value_bet', action: raise(spot.table, values), tests };
}

function semiBluff({ table, figures }: StyleSpot, values: Values): Proposal | undefined {
  if (table.street === 'river') return undefined;
  const test = atLeast('outs', figures.outs, STRONG_DRAW_OUTS);
  return bluffing('semi_bluff', test, values.semi_bluff_chance, table, values);
}

function continuationBet(spot: StyleSpot, values: Values): Proposal | undefined {
  if (!isContinuation(spot.table)) return undefined;
  const test = isBelowBest(values.bet_share, spot, values);
  return bluffing('continuation_bet', test, values.continuation_chance, spot.table, values);
}

function bluff(spot: StyleSpot, values: Values): Proposal | undefined {
  if (isContinuation(spot.table)) return undefined;
  const test = isBelowBest(values.call_share, spot, values);
  return bluffing('bluff', test, values.bluff_chance, spot.table, values);
}

function valueRaise(spot: StyleSpot, values: Values): Proposal {
  const tests = [isAmongBest(values.raise_share, spot, values)];
  return { rule: 'value_raise', action: raise(spot.table, values), tests };
}

function valueCall(spot: StyleSpot, values: Values): Proposal {
  const tests = [isAmongBest(values.call_share, spot, values)];
  return { rule: 'value_call', action: CALL, tests };
}

function drawCall({ table, figures }: StyleSpot, values: Values): Proposal | undefined {
  if (figures.outs === 0) return undefined;
  const onNextCard = figures.outs / (DECK_SIZE - 2 - table.board.length);
  // All-in, it sees every card to come, but can win nothing more.
  const factor = chipsBehind(table) > 0 ? values.implied_odds : 5 - table.board.length;
  const tests = [atMost('pot_odds', potOdds(table), onNextCard * factor)];
  return { rule: 'draw_call', action: CALL, tests };
}

function bluffRaise(spot: StyleSpot, values: Values): Proposal | undefined {
  if (spot.table.raises > 1) return undefined;
  const test = isBelowBest(values.call_share, spot, values);
  return bluffing('bluff_raise', test, values.bluff_raise_chance, spot.table, values);
}

function bluffing(
  rule: string,
  test: Comparison,
  chance: number,
  table: TableView,
  values: Values,
): Proposal {
  const action = raise(table, values);
  return { rule, action, tests: [test], chance: chance * crowding(table, values) };
}

/** Tests for the best `share` of holdings, as the opponents and their bets have narrowed it. */
function isAmongBest(share: number, { table, figures }: StyleSpot, values: Values): Comparison {
  const againstBet =
    table.toCall === 0
      ? 1
      : pow(ODDS_OF_HALF_POT / potOdds(table), values.price_exponent) *
        pow(values.raise_narrowing, table.raises - 1);
  const left =
    againstBet *
    crowding(table, values) *
    pow(values.barrel_narrowing, earlierBarrels(table)) *
    (table.seats === 2 ? values.heads_up_widening : 1);
  return above('hs', figures.hs, Math.max(0, 1 - share * left));
}

function isBelowBest(share: number, spot: StyleSpot, values: Values): Comparison {
  return { ...isAmongBest(share, spot, values), relation: '<=' };
}

const isContinuation = (table: TableView): boolean =>
  table.street === 'flop' && hasInitiative(table);

function crowding(table: TableView, values: Values): number {
  return pow(values.multiway_narrowing, opponentsOf(table) - 1);
}

function raise(table: TableView, values: Values): Action {
  return committingRaise(table, potRaiseTo(table, values.bet_size), values.all_in_share);
}
