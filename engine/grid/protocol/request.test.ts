import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { requestFor } from '../../../test-support/grids.ts';
import { anyDeal, playRandomly } from '../../../test-support/random-hands.ts';
import { playLine } from '../../../test-support/spots.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { buildResponse } from './build-response.ts';
import { readJson } from './json-input.ts';
import { requestAt } from './request-from-record.ts';
import { parseRequest } from './request.ts';
import { stepsOf } from '../steps.ts';

const base = requestFor('');
const withHand = (fields) => ({ ...base, hand: { ...base.hand, ...fields } });
const withEntries = (...entries) => withHand({ actions: { entries } });
const seated = (...stacks) => stacks.map((stack, seat_no) => ({ seat_no, stack }));
const [call, check, allin] = ['call', 'check', 'allin'].map((action) => ({ action }));

test('seats may have any numbers and come in any order', () => {
  const players = [9, 2, 5, 7].map((seat_no) => ({
    seat_no,
    stack: 1000 * seat_no,
    hole_cards: '',
  }));
  const query = parseRequest(withHand({ players, dealer_seat: 5 }));
  expect(query.seatNumbers).toEqual([7, 9, 2, 5]);
  const { currentPlayer, tableState } = buildResponse(query, { readings: [], notes: [] });
  expect(currentPlayer).toBe(2);
  expect(tableState.players.map(({ position, stack }) => [position, stack])).toEqual([
    ['CO', 2000],
    ['BTN', 5000],
    ['SB', 6950],
    ['BB', 8900],
  ]);
});

test('payouts make it a tournament, with each seat’s ICM equity in big blinds', () => {
  const icmOf = (query) => buildResponse(query, { readings: [], notes: [] }).tableState.icmEquityBb;
  const table = { players: seated(10_000, 6000, 4000), dealer_seat: 0 };
  const query = parseRequest(withHand({ ...table, payouts: [5, 3, 2] }));
  expect(icmOf(query).map((blinds) => blinds.toFixed(2))).toEqual(['76.79', '65.50', '57.71']);
  expect(parseRequest(requestAt(query.hand, 0)).hand.setup.tournament.payouts).toEqual([5, 3, 2]);
  expect(icmOf(parseRequest(withHand(table)))).toEqual([]);
});

test.each([
  ['v2', 'v2'],
  ['v2.1', 'v2'],
  ['v1', 'v1'],
  [undefined, 'v1'],
])('protocol_ver %s selects %s', (protocol_ver, version) => {
  expect(parseRequest({ ...base, protocol_ver }).version).toBe(version);
});

test.each([
  [[10_000, 500], 'call', 400],
  [[300, 500], 'call', 200],
])('with stacks %j, all-in after an all-in is a %s of %i', (stacks, kind, paid) => {
  const request = withHand({ players: seated(...stacks), actions: { entries: [allin, allin] } });
  expect(parseRequest(request).hand.actions[1]).toMatchObject({ kind, paid });
});

describe('a fault names its field', () => {
  test.each([
    [null, 'the document: must be an object, not null'],
    [{}, 'hand: is missing'],
    [{ ...base, ev_sample: 1 }, 'ev_sample: unknown field; did you mean "ev_samples"?'],
    [{ ...base, ev_samples: -1 }, 'ev_samples: must be at least 0, not -1'],
    [{ ...base, gridWeightType: 'x' }, 'gridWeightType: must be "uniform" or "reach", not "x"'],
    [{ ...base, gridWeightType: 'reach', grid_weight_type: 'uniform' }, 'contradicts'],
    [withHand({ game_type: 'plo' }), 'hand.game_type: must be "nlhe", not "plo"'],
    [withHand({ payouts: [30, 70] }), 'hand.payouts: place 2 pays more than place 1'],
    [withHand({ payouts: [] }), 'hand.payouts: at least one prize must be more than 0'],
    [
      withHand({ payouts: [1], rake_percent: 5 }),
      'hand.rake_percent: a hand with payouts is not raked',
    ],
    [withHand({ players: [] }), 'hand.players: needs at least 2 entries'],
    [withHand({ players: seated(100, 0.5) }), 'players[1].stack: must be a whole number, not 0.5'],
    [withHand({ players: [...seated(9), ...seated(9)] }), 'players[1].seat_no: seat 0 is taken'],
    [withHand({ players: seated(9, 9).map((one) => ({ ...one, hole_cards: 'AsKs' })) }), 'empty'],
    [withHand({ dealer_seat: 4 }), 'hand.dealer_seat: nobody sits in seat 4'],
    [withHand({ small_blind: 200 }), 'hand.small_blind: exceeds the big blind of 100'],
    [withHand({ straddle: 200 }), 'hand.straddle: needs at least three players'],
    [withEntries({ action: 'limp' }), 'hand.actions.entries[0].action: must be "fold", '],
    [withEntries(check), 'entries[0]: cannot play "check": there is 50 to call'],
    [withEntries({ ...call, seat_no: 0 }), '"seat_no" is 0, but seat 1 is to act'],
    [withEntries({ ...call, amount: 70 }), '"amount" is 70, but it comes to 100'],
    [withEntries({ action: 'raise' }), '"amount" is missing'],
    [withEntries({ action: 'raise', amount: 150 }), 'a raise to 150 is below the minimum of 200'],
    [withEntries(call, check, check), 'entries[2]: cannot play "check": the betting round is over'],
    [withEntries(call, { action: 'deal', cards: 'AhKhQh' }), 'no board card is due'],
    [withEntries(call, check, { action: 'deal', cards: 'AhKh' }), 'the flop is three cards, not 2'],
    [withEntries(call, check, { action: 'deal', cards: 'AhAhQh' }), 'Ah appears twice'],
  ])('%#: in the message', (request, message) => {
    expect(() => parseRequest(request)).toThrow(message);
  });

  test.each([
    ['{\n "hand": 3 }', 'a.json:2:10: hand: must be an object, not 3'],
    ['{\r\n "a": 1\r\n "b": 2 }', 'a.json:3:2: this is not JSON: comma expected'],
    ['', 'a.json:1:1: this is not JSON: value expected'],
    ['['.repeat(200_000), 'a.json:1:1: this is not JSON'],
  ])('%#: and its line and column', (text, message) => {
    expect(() => readJson(text, 'a.json', parseRequest)).toThrow(message);
  });
});

test('every decision of any hand can be asked about', () => {
  const roundTrip = fc.property(anyDeal, (deal) => {
    const { hand } = playRandomly(deal);
    for (const { before } of stepsOf(hand).filter((step) => 'played' in step)) {
      const request = JSON.parse(JSON.stringify(requestAt(hand, before.actions.length)));
      expect({ ...parseRequest(request).hand }).toEqual({ ...before });
    }
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 100 });
});

test.each([
  ['a post out of position', { blinds: [50, 100, 0, 0, 100, 0] }],
  ['a post under the gun', { blinds: [50, 100, 100, 0, 0, 0] }],
  ['a dead post', { antes: [0, 0, 0, 50, 0, 0], antesAreDead: true }],
  ['no small blind', { blinds: [100, 0, 0, 0, 0, 0], firstToAct: 1 }],
  ['chips from the house', { houseChips: 500 }],
  ['two straddles', { blinds: [50, 100, 200, 400, 0, 0], firstToAct: 4 }],
])('a hand with %s can be asked about', (_, change) => {
  const setup = { ...playLine('').setup, ...change };
  const request = requestAt({ setup, board: [], actions: [] }, 0);
  expect(parseRequest(request).hand.setup).toEqual(setup);
});

test('forced bets follow the order of the players, and must fit them', () => {
  const players = [7, 2, 4].map((seat) => ({ seat_no: seat, stack: 1000 }));
  const bets = { blinds: [10, 0, 20], antes: [0, 0, 5], dead_antes: true, first_seat: 2 };
  const table = { small_blind: 5, big_blind: 10, dealer_seat: 2, players };
  const ask = (change) => parseRequest({ hand: { ...table, forced_bets: { ...bets, ...change } } });
  expect(ask({}).hand).toMatchObject({ bets: [20, 10, 0], pot: 35, actor: 2 });
  expect(() => ask({ antes: [0] })).toThrow('an amount for each of the 3 players');
  expect(() => ask({ first_seat: 3 })).toThrow('nobody sits in seat 3');
});

test('a recorded hand without its stacks is refused', () => {
  const { setup } = playLine('');
  const unknown = { ...setup, stacks: setup.stacks.with(0, Infinity) };
  expect(() => requestAt({ setup: unknown, board: [], actions: [] }, 0)).toThrow('every stack');
});

test('a damaged request is answered or refused, and never crashes', () => {
  const valid = requestFor('r250 c c Ah7d2c c r300 c f 9s c', {}, { seats: 3, ante: 5 });
  const pathsOf = (value, path = []) =>
    typeof value === 'object'
      ? [path, ...Object.keys(value).flatMap((key) => pathsOf(value[key], [...path, key]))]
      : [path];
  const damage = fc.tuple(
    fc.constantFrom(...pathsOf(valid).slice(1)),
    fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -1, max: 400 }),
      fc.constantFrom(undefined, 'allin', 'deal', 'Ah'),
    ),
  );
  const outcomes = new Set();
  const survives = fc.property(damage, ([path, value]) => {
    const request = structuredClone(valid);
    path.slice(0, -1).reduce((holder, key) => holder[key], request)[path.at(-1)] = value;
    try {
      buildResponse(readJson(JSON.stringify(request), 'a.json', parseRequest), {
        readings: [],
        notes: [],
      });
      outcomes.add('answered');
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      outcomes.add('refused');
    }
  });
  fc.assert(survives, { seed: 2, numRuns: 1500 });
  expect(outcomes.size).toBe(2);
});
