import { formatCards } from '../../cards/card.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { isAggressive } from '../../table/action.ts';
import type { PublicLine } from '../../table/hand-record.ts';
import {
  bigBlindPosition,
  type HandSetup,
  setUpHand,
  smallBlindPosition,
} from '../../table/hand-setup.ts';
import type { GridRequest, RequestEntry } from './request-json.ts';
import { stakesOf } from './request.ts';
import { stepsOf } from '../steps.ts';

/**
 * The v2 request for the decision at which `actions[actionIndex]` was taken, or for the end of the
 * record when the index is the number of actions. Seats are numbered by position.
 */
export function requestAt(record: PublicLine, actionIndex: number): GridRequest {
  const entries: RequestEntry[] = [];
  for (const step of stepsOf(record)) {
    if ('cards' in step) {
      entries.push({ action: 'deal', cards: formatCards(step.cards) });
    } else if (step.before.actions.length === actionIndex) {
      break;
    } else {
      const { position, kind, streetTotal } = step.played;
      const size = isAggressive(step.played) && { amount: streetTotal };
      entries.push({ seat_no: position, action: kind, ...size });
    }
  }
  return { protocol_ver: 'v2', hand: { ...tableOf(record.setup), actions: { entries } } };
}

function tableOf(setup: HandSetup): GridRequest['hand'] {
  const { stacks, antes, blinds, rake, tournament, houseChips = 0 } = setup;
  if (!stacks.every(Number.isFinite)) {
    throw new InputError('a strategy grid needs every stack, and this hand does not record them');
  }
  const seats = stacks.length;
  const ante = Math.min(...antes);
  const bigBlindAnte = antes[bigBlindPosition(seats)] - ante;
  const straddle = blinds.at(2) ?? 0;
  const table: GridRequest['hand'] = {
    game_type: 'nlhe',
    small_blind: Math.min(blinds[smallBlindPosition(seats)], setup.bigBlind),
    big_blind: setup.bigBlind,
    ante,
    ...(bigBlindAnte > 0 && { big_blind_ante: bigBlindAnte }),
    ...(straddle > setup.bigBlind && { straddle }),
    ...(houseChips > 0 && { house_chips: houseChips }),
    ...(rake && { rake_percent: rake.percent, rake_cap: rake.cap }),
    ...(tournament && { payouts: [...tournament.payouts] }),
    dealer_seat: seats - 1,
    players: stacks.map((stack, position) => ({ seat_no: position, stack })),
  };
  if (forcedBetsOf(setUpHand(stacks, stakesOf(table))) === forcedBetsOf(setup)) return table;
  const order = { dead_antes: setup.antesAreDead, first_seat: setup.firstToAct };
  return { ...table, forced_bets: { blinds: [...blinds], antes: [...antes], ...order } };
}

function forcedBetsOf({ stacks, antes, antesAreDead, blinds, firstToAct }: HandSetup): string {
  const isShortOfAnte = stacks.some((stack, position) => stack < antes[position]);
  return JSON.stringify([antes, blinds, firstToAct, isShortOfAnte && antesAreDead]);
}
