import { describe, expect, test } from 'vitest';
import { requestFor, seatBot } from '../../../test-support/grids.ts';
import { after, slowResponse } from '../../../test-support/slow-response.ts';
import { playLine } from '../../../test-support/spots.ts';
import { GRID_TASKS } from '../../../src/host/tasks/grid-tasks.ts';
import { rankOf } from '../../cards/card.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import { actionsAt } from '../../solver/betting-tree.ts';
import { both, byStreet, goesThrough } from '../../solver/spot.ts';
import { always, mix, probabilityOf } from '../../strategy/policy.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';
import { nearestAmong } from './losses.ts';
import { queryAfter } from '../protocol/typed-line.ts';

const TURN = 'c c Kh7d2c c c 9s';
const sizes = byStreet(() => both(() => ({ bets: [1], raises: ['allin'] })));

/** Before the turn it calls. Then it bets 123 with a queen or better, and calls as its ranks allow. */
function toy({ table, hole }) {
  if (table.board.length < 4) return always(CALL, 'early');
  if (table.toCall > 0)
    return mix(rankOf(hole[1]) / 12, always(CALL, 'call'), always(FOLD, 'fold'));
  return mix(rankOf(hole[0]) >= 10 ? 0.75 : 0, always(raiseTo(123), 'bet'), always(CALL, 'check'));
}

function prepare(given, line, wishes = {}, table = {}) {
  const { bot, context } = seatBot(given);
  const asked = { bot, request: requestFor(line, {}, table) };
  return {
    asked,
    context,
    ...GRID_TASKS.solverSpot({ ...asked, wishes: { sizes, botSizes: 2, ...wishes } }, context),
  };
}

describe("a bot's spot", () => {
  test("starts with the street, and has the bot's sizes and the line's", () => {
    const { spot } = prepare(toy, `${TURN} c r555`);
    expect(spot.line.actions).toHaveLength(4);
    expect(spot.addedSizes).toEqual({ '': [123], '0': [555, 123] });
    expect(prepare(toy, TURN, { botSizes: 0 }).spot.addedSizes).toEqual({});
  });

  test("has the bot's reach as its ranges, or what was typed", () => {
    const { spot } = prepare(toy, `${TURN} r123 c 3h`, { ranges: ['', 'AA'] });
    expect(new Set(spot.ranges[0])).toEqual(new Set([0, 0.75]));
    expect(spot.ranges[1].filter(Boolean)).toHaveLength(6);
  });

  test("gives the bot's reach from its ranges, on the solution's scale", () => {
    const line = `${TURN} r123 c 3h`;
    const reachAt = (end, ranges) => {
      const { spot } = prepare(toy, line, { ranges });
      const { asked, context } = prepare(toy, line + end);
      return GRID_TASKS.botReachWithin({ ...asked, solved: spot }, context).filter(Boolean);
    };
    expect(new Set(reachAt('', undefined))).toEqual(new Set([1]));
    // The bot itself never brings fives here, and checks a quarter of its aces.
    expect(reachAt('', ['AA, 55', ''])).toHaveLength(12);
    expect(new Set(reachAt(' c r200', ['AA, 55', '']))).toEqual(new Set([0.25, 1]));
  });

  test('is the same on a flop in another order, but not with the turn swapped in', () => {
    const { spot } = prepare(toy, TURN);
    const comes = (line) => goesThrough(spot, playLine(line, { seats: 2 }));
    expect(['c c 2cKh7d c c 9s', 'c c Kh7d9s c c 2c'].map(comes)).toEqual([true, false]);
  });

  test('starts where a third player has folded, and not before', () => {
    const line = 'c c c Kh7d2c c c c 9s r123';
    expect(prepare(toy, `${line} f`, {}, { seats: 3 }).spot.line.actions).toHaveLength(8);
    expect(() => prepare(toy, line, {}, { seats: 3 })).toThrow('takes two players');
  });
});

test('a slow twin agrees on the best response to a bot', () => {
  const { asked, context, spot } = prepare(toy, `${TURN} c`, {
    ranges: ['AQs, T8s, 33', 'KQs, 65s'],
  });
  const { actions, combos, evs, mixes } = GRID_TASKS.bestResponse(
    { ...asked, solved: spot },
    context,
  );
  const chanceOf = (table, combo, action) =>
    probabilityOf(toy({ table, hole: HOLDINGS[combo] }), action);
  const start = playLine(TURN, { seats: 2 });
  const others = spot.ranges[0].flatMap((weight, combo) =>
    weight ? [[combo, chanceOf(start, combo, CALL)] as const] : [],
  );
  const choicesAt = (hand) =>
    hand.actor === 1
      ? actionsAt(hand, spot, hand.board.length === 4)
      : hand.toCall > 0
        ? [FOLD, CALL]
        : [CALL, raiseTo(123)];
  combos.forEach((combo, at) => {
    const slow = actions.map((action) =>
      slowResponse(after(after(start, CALL), action), combo, others, {
        hero: 1,
        chanceOf,
        actionsAt: choicesAt,
      }),
    );
    slow.forEach((value, action) => expect(evs[action][at]).toBeCloseTo(value, 8));
    expect(mixes[slow.indexOf(Math.max(...slow))][at]).toBe(1);
  });
  expect(combos).toHaveLength(7);
});

test('a size counts as the nearest by ratio, and as a call where the tree has none', () => {
  const actions = [FOLD, CALL, raiseTo(100), raiseTo(400)];
  expect([FOLD, CALL, raiseTo(199), raiseTo(201)].map((one) => nearestAmong(actions, one))).toEqual(
    [0, 1, 2, 3],
  );
  expect(nearestAmong([FOLD, CALL], raiseTo(50))).toBe(1);
});

test('a line is read as people type it', () => {
  const start = playLine(TURN, { seats: 2 });
  const { hand } = queryAfter(start, 'Check,bet 1,000, raise to 3000 call 10h, all-in');
  expect(hand.actions.slice(4).map(({ streetTotal }) => streetTotal)).toEqual([
    0, 1000, 3000, 3000, 6900,
  ]);
  expect(hand.board).toHaveLength(5);
  expect(() => queryAfter(start, 'check, 7h')).toThrow('cannot go on with "7h"');
  expect(() => queryAfter(start, 'bet')).toThrow('a total in chips');
  for (const size of ['33%', '300 BB', '3x'])
    expect(() => queryAfter(start, `bet ${size}`)).toThrow('a total in chips');
  expect(queryAfter(start, 'allin 9900').hand.toCall).toBe(9900);
  expect(() => queryAfter(start, 'allin 500')).toThrow('all-in is 9900 chips');
});
