import {
  type HandSetup,
  setUpHand,
  type Stakes,
  type TournamentFacts,
} from '../../table/hand-setup.ts';
import { Hand } from '../../table/hand.ts';
import { whyNotPayouts } from '../../table/tournament-rules.ts';
import { FieldError, validated } from './json-input.ts';
import { playEntries } from './play-entries.ts';
import type { GridRequest } from './request-json.ts';
import { REQUEST_SCHEMA } from './request-schema.ts';
import type { WeightType } from './response.ts';

const DEFAULT_SEED = 42;

/** A request that has been checked and played. */
export interface GridQuery {
  readonly request: GridRequest;
  readonly version: 'v1' | 'v2';
  readonly weightType: WeightType;
  /** Absent for the default, which depends on the spot. */
  readonly evSamples?: number;
  readonly evSeed: number;
  readonly showLabels: boolean;
  /** The table after the last entry. */
  readonly hand: Hand;
  /** The client's number for each position. */
  readonly seatNumbers: readonly number[];
}

/** Throws a FieldError that names the bad field or action. */
export function parseRequest(json: unknown): GridQuery {
  const request = validated(REQUEST_SCHEMA, json);
  const players = byPosition(request.hand);
  const seatNumbers = players.map((player) => player.seat_no);
  const stacks = players.map((player) => player.stack);
  checkBlinds(request.hand);
  const tournament = tournamentOf(request.hand);
  const usual = setUpHand(stacks, stakesOf(request.hand));
  const { house_chips: houseChips = 0 } = request.hand;
  const extras = { ...statedBets(request.hand, players), ...(houseChips > 0 && { houseChips }) };
  const hand = new Hand({ ...usual, ...extras, tournament });
  playEntries(hand, request.hand.actions?.entries ?? [], seatNumbers);
  return {
    request,
    version: request.protocol_ver?.startsWith('v2') ? 'v2' : 'v1',
    weightType: weightTypeOf(request),
    evSamples: request.ev_samples,
    evSeed: request.ev_seed ?? DEFAULT_SEED,
    showLabels: request.strategy_profile_config?.show_labels ?? false,
    hand,
    seatNumbers,
  };
}

type RequestHand = GridRequest['hand'];

export function stakesOf(hand: RequestHand): Stakes {
  const { rake_percent: percent = 0, rake_cap: cap = 0 } = hand;
  return {
    smallBlind: hand.small_blind,
    bigBlind: hand.big_blind,
    ante: hand.ante,
    bigBlindAnte: hand.big_blind_ante,
    straddle: hand.straddle,
    rake: percent > 0 ? { percent, cap } : undefined,
  };
}

function refuse(field: readonly (string | number)[], message: string): never {
  throw new FieldError({ path: ['hand', ...field], message });
}

/** Play runs up the seat numbers, starting after the dealer's. */
function byPosition({ players, dealer_seat: dealer }: RequestHand): RequestHand['players'] {
  const numbers = players.map((player) => player.seat_no);
  const repeat = numbers.findIndex((number, index) => numbers.indexOf(number) < index);
  if (repeat >= 0) refuse(['players', repeat, 'seat_no'], `seat ${numbers[repeat]} is taken twice`);
  if (!numbers.includes(dealer)) {
    refuse(['dealer_seat'], `nobody sits in seat ${dealer}; the seats are ${numbers.join(', ')}`);
  }
  const ascending = players.toSorted((one, other) => one.seat_no - other.seat_no);
  const first = ascending.findIndex((player) => player.seat_no === dealer) + 1;
  return [...ascending.slice(first), ...ascending.slice(0, first)];
}

function checkBlinds({ small_blind, big_blind, straddle = 0, players }: RequestHand): void {
  if (small_blind > big_blind) refuse(['small_blind'], `exceeds the big blind of ${big_blind}`);
  if (straddle === 0) return;
  if (players.length === 2) refuse(['straddle'], 'needs at least three players');
  if (straddle <= big_blind) refuse(['straddle'], `must exceed the big blind of ${big_blind}`);
}

function statedBets(
  { forced_bets: stated, players }: RequestHand,
  seated: RequestHand['players'],
): Partial<HandSetup> {
  if (stated === undefined) return {};
  const [blinds, antes] = (['blinds', 'antes'] as const).map((list) => {
    if (stated[list].length !== players.length) {
      refuse(['forced_bets', list], `needs an amount for each of the ${players.length} players`);
    }
    return seated.map((player) => stated[list][players.indexOf(player)]);
  });
  const firstToAct = seated.findIndex((player) => player.seat_no === stated.first_seat);
  if (firstToAct < 0) {
    refuse(['forced_bets', 'first_seat'], `nobody sits in seat ${stated.first_seat}`);
  }
  return { blinds, antes, antesAreDead: stated.dead_antes, firstToAct };
}

function tournamentOf({
  payouts,
  players,
  rake_percent = 0,
}: RequestHand): TournamentFacts | undefined {
  if (payouts === undefined) return undefined;
  const fault = whyNotPayouts(payouts, players.length);
  if (fault !== undefined) refuse(['payouts'], fault);
  if (rake_percent > 0) refuse(['rake_percent'], 'a hand with payouts is not raked');
  return { payouts, entrants: players.length };
}

function weightTypeOf({ grid_weight_type: snake, gridWeightType: camel }: GridRequest): WeightType {
  if (snake !== undefined && camel !== undefined && snake !== camel) {
    throw new FieldError({ path: ['gridWeightType'], message: 'contradicts grid_weight_type' });
  }
  return snake ?? camel ?? 'uniform';
}
