import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../math/sum.ts';
import { bigBlindPosition, positionNameIn } from './hand-setup.ts';
import { levelAt } from './tournament-rules.ts';
import { Tournament } from './tournament.ts';

const LEVEL = { smallBlind: 10, bigBlind: 20, hands: 5 };
const rulesOf = (entrants, more = {}) => ({
  entrants,
  stack: 1000,
  payouts: [50, 30, 20].slice(0, entrants),
  levels: [LEVEL],
  ...more,
});

/** Ends the next hand with these stacks, given by seat. */
function finishWith(tournament, stacks) {
  tournament.finishHand(tournament.nextHand().seats.map((seat) => stacks[seat]));
  return tournament;
}

describe('the button', () => {
  test('moves one seat a hand', () => {
    const tournament = new Tournament(rulesOf(4));
    expect(tournament.nextHand().seats).toEqual([0, 1, 2, 3]);
    expect(finishWith(tournament, tournament.stacks).nextHand().seats).toEqual([1, 2, 3, 0]);
  });

  test('when it may be dead, spares the small blind a second turn', () => {
    const tournament = finishWith(
      new Tournament(rulesOf(4, { hasDeadButton: true })),
      [2000, 0, 1000, 1000],
    );
    expect(tournament.clone().nextHand()).toMatchObject({
      seats: [2, 3, 0],
      setup: { blinds: [20, 0, 0], firstToAct: 1 },
    });
    const { setup } = tournament.nextHand();
    expect([0, 1, 2].map((position) => positionNameIn(setup, position))).toEqual([
      'BB',
      'CO',
      'BTN',
    ]);
    expect(finishWith(tournament, tournament.stacks).nextHand()).toMatchObject({
      seats: [2, 3, 0],
      setup: { blinds: [10, 20, 0] },
    });
  });

  test.each([
    ['small blind', [0, 1500, 1500], [2, 1]],
    ['big blind', [1500, 0, 1500], [2, 0]],
    ['button', [1500, 1500, 0], [0, 1]],
  ])('at the change to heads-up, after the %s goes out', (_, stacks, bigBlindThenButton) => {
    const { seats, setup } = finishWith(new Tournament(rulesOf(3)), stacks).nextHand();
    expect(seats).toEqual(bigBlindThenButton);
    expect(setup).toMatchObject({ blinds: [20, 10], firstToAct: 1 });
    expect(setup.tournament).toEqual({ payouts: [50, 30], entrants: 3 });
  });

  test('nobody takes the big blind twice running, or is passed over', () => {
    const transfers = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { minLength: 30, maxLength: 60 });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 10 }), transfers, (entrants, busts) => {
        const tournament = new Tournament(rulesOf(entrants));
        let due = bigBlindPosition(entrants);
        for (const [from, to] of busts) {
          if (tournament.isOver) break;
          while (tournament.stacks[due % entrants] === 0) due++;
          const { seats, setup } = tournament.nextHand();
          expect(seats[bigBlindPosition(seats.length)]).toBe(due++ % entrants);
          const stacks = setup.stacks.slice();
          const lost = stacks[from % seats.length];
          stacks[from % seats.length] = 0;
          stacks[to % seats.length] += lost;
          tournament.finishHand(stacks);
        }
      }),
    );
  });
});

describe('going out in the same hand', () => {
  test('the larger starting stack places higher', () => {
    const tournament = finishWith(new Tournament(rulesOf(4)), [700, 1500, 1000, 800]);
    expect(finishWith(tournament, [0, 4000, 0, 0])).toMatchObject({
      isOver: true,
      places: [4, 1, 2, 3],
      prizes: [0, 50, 30, 20],
    });
  });

  test('equal stacks share the prizes for their places', () => {
    expect(finishWith(new Tournament(rulesOf(4)), [0, 3000, 1000, 0])).toMatchObject({
      isOver: false,
      places: [3, 0, 0, 3],
      prizes: [10, 0, 0, 10],
    });
  });
});

test('levels follow the hand count, and the last doubles until it covers every chip', () => {
  const rules = rulesOf(2, {
    levels: [LEVEL, { smallBlind: 50, bigBlind: 100, ante: 5, hands: 3 }],
  });
  const bigBlinds = [0, 4, 5, 7, 8, 11, 1e6].map((hand) => levelAt(rules, hand).stakes.bigBlind);
  expect(bigBlinds).toEqual([20, 20, 100, 100, 200, 400, 6400]);
  expect(levelAt(rules, 11)).toMatchObject({ index: 3, stakes: { smallBlind: 200, ante: 20 } });
});

test('a clone goes its own way from the same state', () => {
  const original = finishWith(new Tournament(rulesOf(3)), [500, 1500, 1000]);
  const copy = original.clone();
  expect(copy.nextHand()).toEqual(original.nextHand());
  finishWith(copy, [0, 3000, 0]);
  expect(sum(copy.prizes)).toBe(100);
  expect(original).toMatchObject({ stacks: [500, 1500, 1000], places: [0, 0, 0], handsPlayed: 1 });
  expect(original.prizes).toEqual([0, 0, 0]);
});

test('a hand cannot make or lose chips, or follow the last', () => {
  const tournament = new Tournament(rulesOf(2));
  for (const stacks of [[1000, 999], [2001, -1], [999.5, 1000.5], [2000]]) {
    expect(() => tournament.finishHand(stacks)).toThrow('cannot end with');
  }
  expect(() => finishWith(tournament, [2000, 0]).nextHand()).toThrow('is over');
});

test.each([
  [{ entrants: 11 }, 'entrants must be at most 10'],
  [{ stack: 0.5 }, 'stack must be a whole number'],
  [{ payouts: [] }, 'at least one prize'],
  [{ payouts: [4, 3, 2, 1] }, '4 prizes for 3 players'],
  [{ payouts: [30, 70] }, 'place 2 pays more than place 1'],
  [{ payouts: [NaN] }, 'must be a number'],
  [{ levels: [] }, 'at least one blind level'],
  [{ levels: [LEVEL, { ...LEVEL, hands: 0 }] }, 'level 2: the number of hands'],
  [{ levels: [{ ...LEVEL, bigBlind: 5 }] }, 'level 1: the big blind'],
])('refuses %j', (fault, message) => {
  expect(() => new Tournament(rulesOf(3, fault))).toThrow(message);
});
