import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { after, slowResponse } from '../../test-support/slow-response.ts';
import { solve, spotOf } from '../../test-support/solver.ts';
import { parseCards, parseHolding } from '../cards/card.ts';
import { sum } from '../math/sum.ts';
import { comboOf } from '../ranges/combos.ts';
import { aggressionOf, CALL, raiseTo } from '../table/action.ts';
import { handAfter } from '../table/hand-record.ts';
import { weightsMet } from '../tree/reach.ts';
import { actionsAt, BettingTree } from './betting-tree.ts';
import { Branches } from './branches.ts';
import { SolverGame } from './game.ts';
import { formatSizes, parseSizes } from './sizes.ts';
import { solving } from './solver.ts';
import { Trunk } from './trunk.ts';

const mixOf = ({ combos, mixes }, cards) => {
  const place = combos.indexOf(comboOf(...parseHolding(cards)));
  return mixes.map((mix) => mix[place]);
};

describe('games with known answers', () => {
  test.each([0.5, 1, 2])('the nuts or nothing bets %d pots against a bluff-catcher', (size) => {
    const ranges = { oop: 'AsAh, 4s3h', ip: 'KsKh' };
    const spot = spotOf({
      board: 'Qc9d7c2dJh',
      pot: 100,
      stack: 500,
      bets: [size],
      ipBets: [],
      ...ranges,
    });
    const { ev, decisionAt } = solve(spot, 0.00005);
    const [start, bluffs] = [handAfter(spot.line), size / (1 + size)];
    expect(ev[0]).toBeCloseTo(50 * (1 + bluffs), 1);
    expect(mixOf(decisionAt(start), 'AsAh')[1]).toBeCloseTo(1, 3);
    expect(mixOf(decisionAt(start), '4s3h')[1]).toBeCloseTo(bluffs, 2);
    const facing = decisionAt(after(start, raiseTo(100 * size)));
    expect(mixOf(facing, 'KsKh')[1]).toBeCloseTo(1 / (1 + size), 2);
  });

  test("Kuhn's game is worth −1/18 of an ante to the first player", () => {
    // Each pair is one combo, so that the two players cannot hold the same.
    const deck = 'AsAh, KsKh, QsQh';
    const spot = spotOf({
      board: '9c7d5c3d2h',
      pot: 200,
      stack: 100,
      bets: [0.5],
      oop: deck,
      ip: deck,
    });
    expect(solve(spot, 0.00005).ev[0]).toBeCloseTo(100 - 100 / 18, 1);
  });

  test('with no bets, each takes its equity in what the rake leaves', () => {
    const table = { board: 'Kh9h4c2s', pot: 1000, stack: 500, rake: { percent: 5, cap: 30 } };
    const { ev } = solve(spotOf({ ...table, bets: [], oop: 'AhQh', ip: 'KsKd' }), 0.001);
    // Seven of the nine hearts leave the board unpaired.
    expect(ev[0]).toBeCloseTo((970 * 7) / 44, 3);
    expect(ev[1]).toBeCloseTo((970 * 37) / 44, 3);
  });
});

const REFERENCE = JSON.parse(
  readFileSync(new URL('fixtures/reference.json', import.meta.url), 'utf8'),
);

test.each(REFERENCE)('$board has the value that postflop-solver gives it', (known) => {
  const { ev, exploitability } = solve(spotOf(known), 0.001);
  expect(exploitability).toBeLessThanOrEqual(0.001);
  expect(Math.abs(ev[0] - known.oopEv)).toBeLessThan(0.003 * known.pot);
});

describe('a slow twin agrees on the best response', () => {
  const TURN = {
    pot: 200,
    stack: 600,
    bets: [0.5],
    raises: ['allin'],
    oop: 'AA, 98s, 65s:0.5',
    ip: 'KK, AQs:0.25, 77',
  };

  function twinOf(spot, decisionAt) {
    const known = new Map();
    const chanceOf = (hand, combo, action) => {
      const key = `${hand.board} ${hand.actions.map(({ kind, streetTotal }) => kind + streetTotal)}`;
      if (!known.has(key)) known.set(key, decisionAt(hand));
      const { actions, combos, mixes } = known.get(key);
      return mixes[actions.map(aggressionOf).indexOf(aggressionOf(action))][combos.indexOf(combo)];
    };
    return (hand, hero, combo, others) =>
      slowResponse(hand, combo, others, {
        hero,
        chanceOf,
        actionsAt: (at) => actionsAt(at, spot, false),
      });
  }

  // Few iterations, so that there is much to exploit and every line is taken.
  test.each([
    ['no suits alike', { board: 'Kh7d4c2s' }],
    ['three suits alike', { board: 'Kh7h4h2h' }],
    ['rake', { board: 'Qh7h4c4h', rake: { percent: 10, cap: 60 } }],
    [
      'a flop',
      { board: 'Kh7h4h', bets: [], ipBets: [1], raises: [], stack: 200, oop: 'AA', ip: '65s' },
    ],
  ])('with %s', (_, changes) => {
    const spot = spotOf({ ...TURN, ...changes });
    const { exploitability, ev, trunk, decisionAt } = solve(spot, 1e-5, 3);
    const [twin, start, { reaches }] = [twinOf(spot, decisionAt), handAfter(spot.line), trunk.game];
    const best = reaches.map(({ combos, chances }, hero) => {
      const other = reaches[1 - hero];
      const others = Array.from(other.combos, (combo, at) => [combo, other.chances[at]]);
      const weights = weightsMet(combos, other).map((met, at) => met * chances[at]);
      return (
        100 +
        sum(weights.map((weight, at) => weight * twin(start, hero, combos[at], others))) /
          sum(weights)
      );
    });
    expect(exploitability).toBeGreaterThan(0.01);
    expect((sum(best) - sum(ev)) / 2 / 200).toBeCloseTo(exploitability, 5);
  });

  test('on the EV of each action, after a card that is solved as another', () => {
    const spot = spotOf({ ...TURN, board: 'Kh7h4h2h' });
    const { decisionAt } = solve(spot, 1e-5, 3);
    const river = [raiseTo(100), CALL, parseCards('As')[0]].reduce(after, handAfter(spot.line));
    const opponent = decisionAt(river);
    const others = Array.from(opponent.combos, (combo, at) => [
      combo,
      opponent.reach[at] * opponent.mixes[0][at],
    ]);
    const checked = after(river, CALL);
    const { actions, combos, evs } = decisionAt(checked);
    const twin = twinOf(spot, decisionAt);
    actions.forEach((action, index) =>
      combos.forEach((combo, at) =>
        expect(evs[index][at]).toBeCloseTo(twin(after(checked, action), 1, combo, others), 2),
      ),
    );
  });
});

test('however the branches are shared out, the result has the same bits', () => {
  const spot = spotOf({
    board: 'Ts9s4d',
    pot: 400,
    stack: 600,
    bets: [0.75],
    oop: 'QQ+, AKs',
    ip: 'JJ-99, AQs',
  });
  const [alone, ...shared] = [1, 2, 7].map((workers) => {
    const game = new SolverGame(spot);
    const [trunk, shares] = [new Trunk(game), game.shares(workers)];
    const parts = shares.map((share) => new Branches(game, share));
    const work = solving(trunk, { target: 0.001, mostIterations: 6 });
    let step = work.next([]);
    while (!step.done) {
      const values = [];
      parts.forEach((part, at) =>
        part.walk(step.value).forEach((own, place) => (values[shares[at][place]] = own)),
      );
      step = work.next(values);
    }
    return { parts: parts.length, result: step.value, strategy: trunk.save() };
  });
  expect(shared).toEqual([2, 7].map((parts) => ({ ...alone, parts })));
});

describe('the tree', () => {
  const RIVER = { board: 'Qc9d7c2dJh', pot: 1000, stack: 3000, oop: 'AA', ip: 'KK' };
  const totalsAt = (node) => node.actions.map(aggressionOf);

  test('rounds sizes, keeps them between a full raise and all-in, and merges equal ones', () => {
    const { root } = new BettingTree(
      spotOf({ ...RIVER, bets: [0.3333, 5, 'allin'], raises: [0.01, 0.5] }),
    );
    expect(totalsAt(root)).toEqual([0, 333, 3000]);
    expect(totalsAt(root.children[1])).toEqual([-1, 0, 666, 333 + 833]);
    expect(totalsAt(root.children[2])).toEqual([-1, 0]);
  });

  test('is refused if it has no end in sight, or if the ranges cannot meet', () => {
    const tiny = { bets: [0.01, 0.02, 0.03], raises: [0.01, 0.1, 0.2], stack: 1e8 };
    expect(() => new SolverGame(spotOf({ ...RIVER, ...tiny }))).toThrow(/over 200,000 lines/);
    expect(() => new SolverGame(spotOf({ ...RIVER, bets: [1], oop: 'AsKs', ip: 'AsQs' }))).toThrow(
      /cannot be dealt together/,
    );
  });
});

test('sizes are read as people type them, unless that is ambiguous', () => {
  expect(parseSizes('33, 37.5 %,150%; All in')).toEqual([0.33, 0.375, 1.5, 'allin']);
  expect(parseSizes(formatSizes([0.07, 'allin']))).toEqual([0.07, 'allin']);
  expect(parseSizes(' ')).toEqual([]);
  expect(() => parseSizes('0.5')).toThrow('write 50%');
  expect(() => parseSizes('37,5%')).toThrow('with a point');
  expect(() => parseSizes('5000')).toThrow('not from 1% to 1000%');
});
