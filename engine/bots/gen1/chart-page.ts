import type { TableView } from '../../table/table-view.ts';
import { hasRaised, isBlind, largestBlind, openerOf, seatsBehind } from '../shared/preflop.ts';
import type { ChartValues } from './chart-parameters.ts';
import type { RangeName } from './chart-ranges.ts';

/** The ranges that govern one situation. */
export interface Page {
  readonly raise: RangeName;
  readonly call?: RangeName;
}

const OPENS_FROM_BUTTON = ['open_button', 'open_cutoff', 'open_hijack', 'open_lojack'] as const;
const SEATS_BEHIND_BUTTON = 2;

export function pageFor(table: TableView, values: ChartValues): Page {
  if (table.seats === 2) return headsUpPage(table);
  switch (table.raises) {
    case 0:
      return table.callers === 0 ? { raise: openingRange(table, values) } : limpedPage(table);
    case 1:
      return raisedPage(table, values);
    case 2:
      return hasRaised(table)
        ? { raise: 'four_bet', call: 'call_three_bet' }
        : { raise: 'cold_four_bet', call: 'cold_call_three_bet' };
    default:
      return { raise: 'five_bet', call: 'call_four_bet' };
  }
}

/** The street total of the chart's raise, before the stacks are considered. */
export function chartRaiseTo(table: TableView, values: ChartValues): number {
  const { raises, callers, currentBet } = table;
  if (raises === 0) {
    const isOnButton = table.actor === table.seats - 1;
    const blinds = isBlind(table) && !isOnButton ? values.blind_open_size : values.open_size;
    return (blinds + callers * values.limper_size) * largestBlind(table);
  }
  if (raises > 1) return values.four_bet_size * currentBet;
  const inPosition = table.actor > table.aggressor;
  return (
    ((inPosition ? values.three_bet_size : values.three_bet_out_of_position_size) + callers) *
    currentBet
  );
}

function headsUpPage({ raises, callers }: TableView): Page {
  if (raises === 0) return { raise: callers === 0 ? 'heads_up_open' : 'heads_up_isolate' };
  if (raises === 1) return { raise: 'heads_up_three_bet', call: 'heads_up_defend' };
  if (raises === 2) return { raise: 'heads_up_four_bet', call: 'heads_up_call_three_bet' };
  return { raise: 'heads_up_five_bet', call: 'heads_up_call_four_bet' };
}

function openingRange(table: TableView, values: ChartValues): RangeName {
  if (isBlind(table)) return 'open_small_blind';
  const offButton = Math.max(0, earliness(table, table.actor, values) - SEATS_BEHIND_BUTTON);
  return OPENS_FROM_BUTTON[offButton] ?? 'open_early';
}

function limpedPage(table: TableView): Page {
  if (!isBlind(table)) return { raise: 'isolate', call: 'overlimp' };
  return { raise: 'isolate_from_blind', call: table.toCall > 0 ? 'complete' : undefined };
}

function raisedPage(table: TableView, values: ChartValues): Page {
  const isLate = earliness(table, openerOf(table), values) <= values.late_seats_behind;
  const isLastBlind = seatsBehind(table, table.actor) === 0;
  if (isLate) return { raise: 'three_bet_late', call: isLastBlind ? 'defend_late' : 'call_late' };
  return { raise: 'three_bet_early', call: isLastBlind ? 'defend_early' : 'call_early' };
}

/** Seats behind, less a few when antes make the pot worth a wider fight. */
function earliness(table: TableView, position: number, values: ChartValues): number {
  const hasAntes = table.setup.antes.some((ante) => ante > 0);
  return seatsBehind(table, position) - (hasAntes ? values.ante_seat_shift : 0);
}
