import { OBSERVATION_SIZE } from '../../formats/served/observation-layout.ts';
import { COMBO_COUNT } from '../../ranges/combos.ts';
import { aggressionOf, STREETS } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { wordingOf } from './action-wording.ts';
import { buildCells } from './cells.ts';
import type { EvTally } from '../evs/ev-tally.ts';
import { Menu } from '../menu.ts';
import { overallOf } from './overall.ts';
import type { GridChunk } from '../reading.ts';
import type { GridQuery } from './request.ts';
import { type GridResponse, type ObsDebug, SLOT_COUNT } from './response.ts';
import { describeTable } from './table-state.ts';

/** The v2 response for the combos read so far, which may be none. It asks no bot anything. */
export function buildResponse(query: GridQuery, chunk: GridChunk, tally?: EvTally): GridResponse {
  const { hand } = query;
  const readings = chunk.readings.toSorted((one, other) => one.combo - other.combo);
  const policies = readings.map(({ policy }) => policy);
  const menu = hand.phase === 'betting' ? new Menu(hand, policies, chunk.isClosed) : undefined;
  const hands = menu === undefined ? [] : buildCells(query, menu, readings, tally);
  const overall = overallOf(hands, query.weightType);
  const actionLabels = (menu?.offers ?? []).map(({ slot, action }, index) => {
    const { name, rawAction, amount, amountBb, raiseByBb } = wordingOf(hand, action);
    const strategy = overall.overallStrategy[slot];
    return { index, slot, name, rawAction, amount, amountBb, raiseByBb, strategy };
  });
  return {
    ...describeTable(query),
    ...overall,
    numCombos: COMBO_COUNT,
    actionLabels,
    obsDebug: debugOf(hand, menu, chunk, tally),
    strategyProfileConfig: { showLabels: query.showLabels },
    hands,
  };
}

function debugOf(
  table: TableView,
  menu: Menu | undefined,
  chunk: GridChunk,
  tally: EvTally | undefined,
): ObsDebug {
  const { offers = [], mergedSizes = [] } = menu ?? {};
  const actionSizes = new Array<number | null>(SLOT_COUNT).fill(null);
  for (const { slot, action } of offers) actionSizes[slot] = aggressionOf(action);
  const notes = [...chunk.notes, ...(tally?.notes ?? [])];
  if (mergedSizes.length > 0) {
    notes.push('The bot uses more than eight raise sizes here; some are merged into the nearest.');
  }
  return {
    actionMask: actionSizes.map((size) => (size === null ? 0 : 1)),
    actionSizes,
    gameTags: ['nlhe', 'cash'],
    boardCards: table.board,
    round: STREETS.indexOf(table.street),
    observationSize: OBSERVATION_SIZE,
    mergedSizes,
    evMethod: tally === undefined ? 'none' : tally.isExact ? 'exact' : 'monte_carlo',
    evRounds: tally?.rounds ?? 0,
    notes,
  };
}
