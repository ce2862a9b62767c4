import type { HandRange } from '../../ranges/hand-range.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import { always, mix, type Policy } from '../../strategy/policy.ts';
import { defineStrategy } from '../../strategy/registry.ts';
import { CALL, FOLD } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { above } from '../shared/comparisons.ts';
import { handStrength } from '../shared/hand-strength.ts';
import { seatsBehind } from '../shared/preflop.ts';
import { sharedRange } from '../shared/shared-range.ts';
import { byStreet } from '../shared/situation.ts';
import { legalRaise, potRaiseTo } from '../shared/sizing.ts';
import { LINE_PARAMETERS, PLANS, type Move, type Values } from './line-parameters.ts';

const CHECK = always(CALL, 'check');
const GIVE_UP = always(FOLD, 'give_up');
const LINE_CALL = always(CALL, 'line_call');

export const fixedLine = defineStrategy({
  type: 'fixed_line',
  summary: 'Follows one line of betting whatever it holds, to find opponents who fold too much.',
  parameters: LINE_PARAMETERS,
  create: (values) => ({
    isApplicable: () => true,
    policy: values.reads_cards ? withCards(values) : ({ table }) => followLine(table, values),
  }),
});

function followLine(table: TableView, values: Values): Policy {
  const move = moveAt(table, values);
  if (move === 'raise' && table.canRaise) {
    return always(legalRaise(table, potRaiseTo(table, sizeAt(table, values))), 'line_raise');
  }
  // A bluff has no use against an all-in, so a raise that is barred gives up too.
  return move === 'call' && table.toCall > 0 ? LINE_CALL : giveUp(table);
}

function moveAt(table: TableView, values: Values): Move {
  const { street, raises, actor } = table;
  if (street !== 'preflop') {
    if (raises > 1) return values.against_raise;
    return PLANS[byStreet(table, values.flop, values.turn, values.river)][raises];
  }
  if (seatsBehind(table, actor) > values.max_seats_behind) return 'fold';
  const moves = [values.unraised, values.against_open, values.against_three_bet];
  return moves.at(raises) ?? values.against_four_bet;
}

function sizeAt({ street, raises }: TableView, values: Values): number {
  if (street === 'preflop') return raises === 0 ? values.open_size : values.reraise_size;
  return raises === 0 ? values.bet_size : values.raise_size;
}

const giveUp = ({ toCall }: TableView): Policy => (toCall === 0 ? CHECK : GIVE_UP);

function withCards(values: Values): (context: StrategyContext) => Policy {
  const range = sharedRange(values.range);
  const stayRange = sharedRange(values.stay_range);
  return (context) => {
    const { table, hole } = context;
    const line = followLine(table, values);
    const played = line === GIVE_UP ? stayIfStrong(context, stayRange, values) : line;
    const hasActed = table.actions.some(({ position }) => position === table.actor);
    return hasActed ? played : mix(range.weightOf(hole), played, giveUp(table));
  };
}

function stayIfStrong(context: StrategyContext, stayRange: HandRange, values: Values): Policy {
  if (context.table.street === 'preflop') {
    return mix(stayRange.weightOf(context.hole), always(CALL, 'strong_call'), GIVE_UP);
  }
  const test = above('hs', context.ask(handStrength), values.stay_strength);
  return test.value > test.threshold
    ? always(CALL, 'strong_call', [test])
    : always(FOLD, 'give_up', [test]);
}
