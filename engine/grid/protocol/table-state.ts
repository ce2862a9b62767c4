import { formatCard, formatCards } from '../../cards/card.ts';
import { icmEquities } from '../../table/icm.ts';
import { sum } from '../../math/sum.ts';
import { type Street, STREETS } from '../../table/action.ts';
import { actionOf } from '../../table/hand-record.ts';
import { type HandSetup, positionNameIn } from '../../table/hand-setup.ts';
import { isBettingOver, isHandOver, type TableView } from '../../table/table-view.ts';
import { wordingOf } from './action-wording.ts';
import type { GridQuery } from './request.ts';
import type { GridResponse, HistoryEntry, TableState } from './response.ts';
import { type Step, stepsOf } from '../steps.ts';

type TableFields = Pick<
  GridResponse,
  | 'currentPlayer'
  | 'numBoardCards'
  | 'pendingDeal'
  | 'gameFinished'
  | 'tableState'
  | 'actionHistory'
  | 'stateRender'
>;

/** The part of the response that needs no bot. */
export function describeTable(query: GridQuery): TableFields {
  const { hand, seatNumbers } = query;
  const tableState = tableStateOf(query);
  const actionHistory = stepsOf(hand).map((step) => historyEntryOf(step, seatNumbers));
  return {
    currentPlayer: tableState.actingPlayer,
    numBoardCards: hand.board.length,
    pendingDeal: hand.phase === 'dealing' ? nextStreetOf(hand) : '',
    ...(isBettingOver(hand) && { gameFinished: isHandOver(hand) }),
    tableState,
    actionHistory,
    stateRender: render(hand, tableState, actionHistory),
  };
}

/** All that a position has put in, dead antes included. */
export function committedBy({ setup, stacks }: TableView, position: number): number {
  return setup.stacks[position] - stacks[position];
}

const nextStreetOf = ({ street }: TableView): Street => STREETS[STREETS.indexOf(street) + 1];

function tableStateOf({ hand, seatNumbers }: GridQuery): TableState {
  const { street, pot, actor, setup } = hand;
  const isBetting = hand.phase === 'betting';
  const streetStartPot = hand.actions.find((action) => action.street === street)?.potBefore ?? pot;
  const positions = [...seatNumbers.keys()].sort(
    (one, other) => seatNumbers[one] - seatNumbers[other],
  );
  return {
    street,
    pot,
    chipsPerBb: setup.bigBlind,
    board: hand.board.map(formatCard),
    actingPlayer: isBetting ? seatNumbers[actor] : -1,
    players: positions.map((position) => ({
      position: positionNameIn(setup, position),
      stack: hand.stacks[position],
      startStack: setup.stacks[position],
      committed: committedBy(hand, position),
      folded: hand.folded[position],
      allIn: hand.stacks[position] === 0,
    })),
    actingContext: {
      streetStartPotBb: streetStartPot / setup.bigBlind,
      potBeforeBb: pot / setup.bigBlind,
      callFacingBb: isBetting ? hand.toCall / setup.bigBlind : 0,
      streetSpentBb: isBetting ? hand.bets[actor] / setup.bigBlind : 0,
    },
    icmEquityBb: icmInBigBlinds(setup, positions),
    squidEquityBb: [],
    bountyBb: [],
  };
}

/** Before the hand, with the prizes scaled to add up to the chips in play. */
function icmInBigBlinds(
  { stacks, bigBlind, tournament }: HandSetup,
  positions: readonly number[],
): number[] {
  if (tournament === undefined) return [];
  const equities = icmEquities(stacks, tournament.payouts);
  const blindsInPlay = sum(stacks) / bigBlind;
  return positions.map((position) => (equities[position] / sum(equities)) * blindsInPlay);
}

const DEAL = {
  isDeal: true,
  playerSeat: -1,
  position: '',
  rawAction: 0,
  amountBb: 0,
  raiseByBb: 0,
  callFacingBb: 0,
  streetSpentBb: 0,
};

function historyEntryOf(step: Step, seatNumbers: readonly number[]): HistoryEntry {
  const { before } = step;
  const { bigBlind } = before.setup;
  const potBeforeBb = before.pot / bigBlind;
  if ('cards' in step) {
    const label = `${nextStreetOf(before)} ${formatCards(step.cards)}`;
    return { ...DEAL, label, potBeforeBb, potAfterBb: potBeforeBb };
  }
  const { position, paid, streetTotal } = step.played;
  const { name, rawAction, amountBb, raiseByBb } = wordingOf(before, actionOf(step.played));
  return {
    isDeal: false,
    playerSeat: seatNumbers[position],
    position: positionNameIn(before.setup, position),
    label: name,
    rawAction,
    amountBb,
    raiseByBb,
    potBeforeBb,
    potAfterBb: (before.pot + paid) / bigBlind,
    callFacingBb: before.toCall / bigBlind,
    streetSpentBb: streetTotal / bigBlind,
    totalSpentBb: (committedBy(before, position) + paid) / bigBlind,
  };
}

function render(table: TableView, state: TableState, history: readonly HistoryEntry[]): string {
  const stacks = state.players.map(({ position, stack }) => `${position} ${stack}`);
  const line = history.map(({ position, label }) => `${position} ${label}`.trim());
  return [
    `${[state.street, ...state.board].join(' ')}, pot ${state.pot}, ${statusOf(table)}`,
    `stacks: ${stacks.join(', ')}`,
    `line: ${line.join(', ') || 'none'}`,
  ].join('\n');
}

function statusOf(table: TableView): string {
  if (table.phase === 'betting') return `${positionNameIn(table.setup, table.actor)} to act`;
  return table.phase === 'dealing' ? `${nextStreetOf(table)} to be dealt` : table.phase;
}
