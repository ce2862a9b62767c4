import { describe, expect, test } from 'vitest';
import { PushFoldEquilibrium } from '../equity/push-fold/equilibrium.ts';
import { RandomStream } from '../math/random.ts';
import { sum } from '../math/sum.ts';
import { CLASS_COMBOS, COMBO_COUNT } from '../ranges/combos.ts';
import { decodeBlueprint, WHOLE } from './blueprint.ts';
import { END, GraphWriter } from './graph.ts';
import { addLane } from './merge.ts';
import { FOLDING } from './moves.ts';
import { ROUNDS, type TrainingPlan, USUAL_PLAN } from './plan.ts';
import { ALL_IN } from './situation.ts';
import { blueprintOf, startingState, trainLane } from './trainer.ts';
import { Walker } from './walker.ts';

const PUSH_OR_FOLD: TrainingPlan = {
  ...USUAL_PLAN,
  stacksBb: [10],
  sizes: { ...USUAL_PLAN.sizes, preflop: { bets: ['allin'], raises: [] } },
  canLimp: false,
  buckets: { flop: 2, turn: 2, river: 2 },
  iterations: 12_000_000,
  lanes: 2,
  seed: 5,
};

function train(plan: TrainingPlan) {
  const state = startingState(plan);
  for (let round = 0; round < ROUNDS; round++) {
    const lanes = Array.from({ length: plan.lanes }, (_, at) => trainLane(plan, state, round, at));
    for (const lane of lanes) addLane(state, lane);
  }
  return blueprintOf(plan, state);
}

describe('Kuhn poker', () => {
  const CARDS = [0, 1, 2];
  const [FIRST, AFTER_CHECK, AFTER_BET, AFTER_CHECK_BET] = [0, 1, 2, 3];

  /** By situation and card, the chance to bet or call. Each has put in 1, and a bet is 1. */
  function trainKuhn() {
    const writer = new GraphWriter();
    const decision = (situation, actor, canFold, [passive, active], paid) =>
      writer.add({
        ...{ situation, row: 2 * situation, actor, street: 0, canFold },
        edges: [
          { child: passive, paid: 0 },
          { child: active, paid },
        ],
      });
    const facing = (situation, actor) => decision(situation, actor, true, [END, END], 1 / 3);
    const checked = decision(AFTER_CHECK, 1, false, [END, facing(AFTER_CHECK_BET, 0)], 1 / 2);
    const node = decision(FIRST, 0, false, [checked, facing(AFTER_BET, 1)], 1 / 2);
    const walker = new Walker({
      ...{ seats: 2, words: writer.words(), roots: [{ node, pot: 2 }], situations: 4 },
      streets: [{ buckets: CARDS.length, width: 8 }],
    });
    const cells = Uint16Array.from(CARDS.flatMap((card) => [card, 0, 0, 0, card, 0]));
    for (let round = 0; round < ROUNDS; round++) {
      walker.startRound(round, new RandomStream(5, round));
      walker.iterate(10_000, { cells, holdingsEach: CARDS.length });
    }
    return [FIRST, AFTER_CHECK, AFTER_BET, AFTER_CHECK_BET].map((situation) =>
      CARDS.map((card) => {
        const [passive, active] = walker.averages.subarray(8 * card + 2 * situation);
        return active / (passive + active);
      }),
    );
  }

  function firstPlayersValue(chances: number[][]) {
    const values = CARDS.flatMap((own) =>
      CARDS.filter((other) => other !== own).map((other) => {
        const shown = own > other ? 1 : -1;
        const mix = (situation, card, passive, active) =>
          passive + chances[situation][card] * (active - passive);
        const checking = mix(AFTER_CHECK, other, shown, mix(AFTER_CHECK_BET, own, -1, 2 * shown));
        return mix(FIRST, own, checking, mix(AFTER_BET, other, 1, 2 * shown));
      }),
    );
    return sum(values) / values.length;
  }

  test('has the value -1/18, and no reply of either side moves it', () => {
    const chances = trainKuhn();
    const againstEveryReply = (...situations: number[]) =>
      Array.from({ length: 64 }, (_, bits) =>
        firstPlayersValue(
          chances.map((trained, situation) => {
            const at = situations.indexOf(situation);
            return at < 0 ? trained : CARDS.map((card) => (bits >> (3 * at + card)) & 1);
          }),
        ),
      );
    expect(firstPlayersValue(chances)).toBeCloseTo(-1 / 18, 3);
    expect(Math.max(...againstEveryReply(FIRST, AFTER_CHECK_BET))).toBeCloseTo(-1 / 18, 2);
    expect(Math.min(...againstEveryReply(AFTER_CHECK, AFTER_BET))).toBeCloseTo(-1 / 18, 2);
  });
});

test('at 10 big blinds it pushes and calls as the push/fold equilibrium does', () => {
  const { entries } = decodeBlueprint(train(PUSH_OR_FOLD));
  const [pushes, calls] = [0, 1].map((raises) => {
    const { chances } = entries.find(({ line }) => line.raises === raises);
    return Array.from(chances.subarray(CLASS_COMBOS.length), (chance) => chance / WHOLE);
  });
  const game = { posted: [0.5, 1], behind: [9.5, 9], deadChips: 0 };
  const solved = new PushFoldEquilibrium(game, 200).openingOf(0);
  const overCombos = (of: (handClass: number) => number) =>
    sum(CLASS_COMBOS.map((combos, at) => combos.length * of(at))) / COMBO_COUNT;

  expect(overCombos((at) => Math.abs(pushes[at] - solved.pushes[at]))).toBeLessThan(0.05);
  expect(overCombos((at) => Math.abs(calls[at] - solved.callers[0].calls[at]))).toBeLessThan(0.05);
  // They part only on hands that hardly gain or lose by it, in big blinds.
  expect(overCombos((at) => (solved.pushes[at] - pushes[at]) * solved.gains[at])).toBeLessThan(
    0.002,
  );
}, 60_000);

test('a bot that may not limp does not, and still has an answer to a limp', () => {
  const sizes = { ...PUSH_OR_FOLD.sizes, preflop: { bets: [1], raises: [] } };
  const { entries } = decodeBlueprint(
    train({ ...PUSH_OR_FOLD, sizes, stacksBb: [4], iterations: 20_000, lanes: 1 }),
  );
  const unraised = entries.filter(({ line }) => line.street === 0 && line.raises === 0);
  const [first, behindLimp] = [1, 0].map((facing) =>
    unraised.find(({ line }) => line.facing === facing),
  );
  expect(first.moves).toEqual([FOLDING, ALL_IN]);
  expect(behindLimp).toBeDefined();
});

test('a lane gives the same bits whatever was trained before it', () => {
  const plan = { ...PUSH_OR_FOLD, canLimp: true, iterations: 100_000 };
  const state = startingState(plan);
  const first = trainLane(plan, state, 9, 0);
  expect(trainLane(plan, state, 9, 1).regrets).not.toEqual(first.regrets);
  expect(trainLane(plan, state, 9, 0)).toEqual(first);
});

test('a game that is too large is refused', () => {
  const menu = { bets: [0.1, 0.2, 0.4, 0.8, 1.6], raises: [0.1, 0.2, 0.4, 0.8, 1.6] };
  const plan = {
    ...USUAL_PLAN,
    stacksBb: [1000],
    sizes: { preflop: menu, flop: menu, turn: menu, river: menu, multiway: menu },
    buckets: { flop: 1000, turn: 1000, river: 1000 },
    seed: 1,
  };
  expect(() => startingState(plan)).toThrow('too large to train');
}, 60_000);

describe('a blueprint', () => {
  const body = train({ ...PUSH_OR_FOLD, iterations: 2000 });
  const withFloat = (at: number, value: number) => {
    const changed = body.slice();
    new DataView(changed.buffer).setFloat32(4 * at, value, true);
    return changed;
  };

  test.each([
    ['nothing', new Uint8Array(0)],
    ['another kind of data', withFloat(0, 7)],
    ['more entries than it has', withFloat(2, 1e9)],
    ['a missing byte', body.slice(0, -1)],
  ])('is not read from %s', (_, bytes) => {
    expect(() => decodeBlueprint(bytes)).toThrow('does not hold a trained strategy');
  });

  test('of a later version asks for a newer program', () => {
    expect(() => decodeBlueprint(withFloat(1, 2))).toThrow(/version 2.*use a newer version/);
  });
});
