import { describe, expect, test } from 'vitest';
import { actionIn, comboIn, combosOf, gridOf } from '../../../test-support/grids.ts';
import { formatCards, parseCards, parseHolding, rankOf } from '../../cards/card.ts';
import { rangeEquity } from '../../equity/range-equity.ts';
import { sum } from '../../math/sum.ts';
import { HandRange } from '../../ranges/hand-range.ts';
import { always, mix } from '../../strategy/policy.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';

const DEFAULT_EVS = { ev_samples: undefined };
/** The combos of one grid meet the same run-outs, so only several grids can show a bias. */
const SEEDS = [1, 2, 3, 4, 5, 6];
const RIVER = 'c c Kh7d2c c c 9s c c 4d';

/** The chance of moving all-in: aces always, and 6-5 half of the time. */
const shoveChance = ([high, low]) =>
  rankOf(low) === 12 ? 1 : rankOf(high) === 4 && rankOf(low) === 3 ? 0.5 : 0;

/** Moves all-in when first to act on this street, and otherwise checks and calls. */
const shover =
  (street) =>
  ({ table, hole }) =>
    mix(
      table.street === street && table.raises === 0 ? shoveChance(hole) : 0,
      always(raiseTo(table.maxRaiseTo), 'shove'),
      always(CALL, 'call'),
    );

describe('calling a river all-in from a known range', () => {
  const grid = gridOf(shover('river'), `${RIVER} r9900`, DEFAULT_EVS);

  test.each([
    ['KsQs', (8 - 6) / 14],
    ['AsKs', (8 - 3) / 11],
    ['Ks6s', 0],
    ['7s7h', 1],
    ['6s5s', -6 / 10.5],
  ])('%s wins %d stacks', (combo, stacks) => {
    expect(actionIn(grid, combo, 'call')).toMatchObject({
      ev: expect.closeTo(100 * stacks, 8),
      evStdErr: 0,
    });
  });

  test('folding loses what was put in', () => {
    expect(new Set(combosOf(grid).map(({ actions }) => actions[0].ev))).toEqual(new Set([-1]));
    expect(grid.obsDebug.evMethod).toBe('exact');
  });

  test('rake comes off the winnings', () => {
    const raked = gridOf(shover('river'), `${RIVER} r9900`, DEFAULT_EVS, {
      rake: { percent: 5, cap: 300 },
    });
    expect(actionIn(raked, '7s7h', 'call').ev).toBe(97);
  });

  test('show_labels measures from the fold, and grades each action', () => {
    const fields = { ...DEFAULT_EVS, strategy_profile_config: { show_labels: true } };
    const labelled = gridOf(shover('river'), `${RIVER} r9900`, fields);
    expect(labelled.strategyProfileConfig).toEqual({ showLabels: true });
    expect(comboIn(labelled, '7s7h').actions).toMatchObject([
      { ev: 0, ev_raw: -1, ev_rank: 2, action_quality: 'blunder' },
      { ev: 101, ev_raw: 100, ev_rank: 1, action_quality: 'best' },
    ]);
    expect(actionIn(labelled, 'Ks6s', 'fold').action_quality).toBe('inaccuracy');
    expect(actionIn(grid, '7s7h', 'call')).not.toHaveProperty('ev_raw');
  });
});

test('later decisions are played as the bot mixes them', () => {
  // The nuts checks, and then calls the all-in that 14 of its opponent's 990 combos make.
  const grid = gridOf(shover('river'), RIVER, DEFAULT_EVS);
  expect(actionIn(grid, 'KsKd', 'check').ev).toBeCloseTo(1 + (99 * 14) / 990, 8);
});

/** Errors in standard errors, against the exact equity, for a sample of the combos. */
function scoresOf(grid, board, opponents, evAt) {
  return combosOf(grid)
    .filter((_, index) => index % 12 === 0)
    .flatMap(({ combo, actions }) => {
      const hero = new HandRange().setWeight(parseHolding(combo), 1);
      const players = [hero, ...opponents];
      const [equity] = rangeEquity({ players, board: parseCards(board), exact: true }).equity;
      const { ev, evStdErr } = actions.find(({ actionName }) => actionName === 'call');
      const gap = ev - evAt(equity);
      return evStdErr === 0 && Math.abs(gap) < 1e-6 ? [] : gap / evStdErr;
    });
}

describe('rollouts agree with exact equity, within their standard errors', () => {
  const shoves = HandRange.from(shoveChance);
  const expectStandardNormal = (scores) => {
    expect(scores.length).toBeGreaterThan(60);
    expect(Math.abs(sum(scores) / scores.length)).toBeLessThan(0.5);
    const spread = Math.sqrt(sum(scores.map((score) => score * score)) / scores.length);
    expect(spread).toBeGreaterThan(0.7);
    expect(spread).toBeLessThan(1.35);
  };

  test('calling an all-in on the flop', () => {
    const grids = SEEDS.map((ev_seed) =>
      gridOf(shover('flop'), 'c c Kh7d4c r9900', { ev_samples: 128, ev_seed }),
    );
    expectStandardNormal(
      grids.flatMap((grid) => scoresOf(grid, 'Kh7d4c', [shoves], (equity) => 200 * equity - 100)),
    );
    expect(actionIn(grids[0], 'AsKs', 'fold')).toMatchObject({ ev: -1, evStdErr: 0 });
  });

  test('overcalling two narrow ranges that block each other', () => {
    const callsWith = (hole) => Number(rankOf(hole[1]) >= 11 || formatCards(hole) === '6s5s');
    const bot = (context) =>
      context.table.toCall > 100
        ? always(callsWith(context.hole) ? CALL : FOLD, 'answer')
        : shover('flop')(context);
    const grids = SEEDS.map((ev_seed) =>
      gridOf(bot, 'c c c Qh7d4c r9900 c', { ev_samples: 24, ev_seed }, { seats: 3 }),
    );
    const ranges = [shoves, HandRange.from(callsWith)];
    expectStandardNormal(
      grids.flatMap((grid) => scoresOf(grid, 'Qh7d4c', ranges, (equity) => 300 * equity - 100)),
    );
  });
});

describe('at the default number of rounds', () => {
  const fields = { ...DEFAULT_EVS, strategy_profile_config: { show_labels: true } };
  const shareOf = (cases, holds) => cases.filter(holds).length / cases.length;

  test('two standard errors cover the exact EV of hands that seldom improve', () => {
    const shoves = HandRange.from(shoveChance);
    const scores = SEEDS.flatMap((ev_seed) => {
      const grid = gridOf(shover('flop'), 'c c Kh7d4c r9900', { ...DEFAULT_EVS, ev_seed });
      return scoresOf(grid, 'Kh7d4c', [shoves], (equity) => 200 * equity - 100);
    });
    expect(shareOf(scores, (score) => Math.abs(score) <= 2)).toBeGreaterThan(0.93);
    expect(shareOf(scores, (score) => Math.abs(score) <= 2)).toBeLessThan(0.99);
    expect(shareOf(scores, (score) => Math.abs(score) > 4)).toBeLessThan(0.01);
  });

  test('a fold is sure, and so is a mix that always folds', () => {
    const sevenDeuce = gridOf('cash_gen1', 'r250', fields).hands.find(
      ({ handName }) => handName === '72o',
    );
    expect(sevenDeuce).toMatchObject({ ev: 0, evStdErr: 0 });
    expect(sevenDeuce.actions.slice(0, 2).map(({ evStdErr }) => evStdErr > 0)).toEqual([
      false,
      true,
    ]);
  });
});

test('luck that two actions share does not make them close', () => {
  // Aces gain by each chip more that is called, however much the whole pot swings.
  const bot = ({ table }) =>
    table.actions.length > 0
      ? always(table.toCall > 1000 ? FOLD : CALL, 'answer')
      : mix(0.5, always(raiseTo(1000), 'big'), always(raiseTo(980), 'small'));
  const fields = { ev_samples: 100, strategy_profile_config: { show_labels: true } };
  const { actions } = comboIn(gridOf(bot, '', fields), 'AsAh');
  const [small, big] = actions.filter(({ probability }) => probability > 0);
  expect(big.ev - small.ev).toBeLessThan(big.evStdErr);
  expect([small.action_quality, big.action_quality]).toEqual(['mistake', 'best']);
});

test('combos that are alike by suit have one value, and others have their own', () => {
  const evsOf = (grid, name) =>
    new Set(
      grid.hands
        .find(({ handName }) => handName === name)
        .combos.map(({ actions }) => actions[0].ev),
    );
  const flop = gridOf('always_call', 'c c Kh9h4c', DEFAULT_EVS);
  // A flush draw, a backdoor one, and none; a heart as either card, or as neither.
  expect([evsOf(flop, 'QJs').size, evsOf(flop, 'QJo').size]).toEqual([3, 3]);
  // On the turn a lone heart makes no flush, but still blocks one.
  expect(evsOf(gridOf('always_call', 'c c Kh9h4c c c 2s', DEFAULT_EVS), 'AA').size).toBe(2);
  const preflop = gridOf('always_call', 'c', DEFAULT_EVS);
  expect([evsOf(preflop, 'AA').size, evsOf(preflop, 'QJo').size]).toEqual([1, 1]);
});

describe('heads-up on the turn', () => {
  // With betting on both streets, and pots large enough to get rivers of their own.
  const bot = ({ table, hole }) => {
    if (table.board.length < 4) return always(CALL, 'early');
    const isStrong = table.board.some((card) => hole.some((own) => rankOf(own) === rankOf(card)));
    if (table.toCall > 0)
      return mix(isStrong ? 1 : 0.25, always(CALL, 'call'), always(FOLD, 'fold'));
    return mix(isStrong ? 0.7 : 0.2, always(raiseTo(8 * table.pot), 'bet'), always(CALL, 'check'));
  };
  const TURN = 'c c Kh7d2c c c 9s';
  const exact = gridOf(bot, TURN, { ev_samples: 1000 });

  test('more than the default rounds are exact', () => {
    expect(exact.obsDebug.evMethod).toBe('exact');
    const checking = gridOf('always_call', TURN, { ev_samples: 1000 });
    const players = [new HandRange().setWeight(parseHolding('QsJs'), 1), HandRange.uniform()];
    const [equity] = rangeEquity({ players, board: parseCards('Kh7d2c9s'), exact: true }).equity;
    expect(actionIn(checking, 'QsJs', 'check').ev).toBeCloseTo(2 * equity - 1, 8);
  });

  test('the default rounds cover the exact values, and lean to neither side', () => {
    const truths = combosOf(exact).flatMap(({ actions }) => actions);
    const errors = SEEDS.flatMap((ev_seed) =>
      combosOf(gridOf(bot, TURN, { ...DEFAULT_EVS, ev_seed }))
        .flatMap(({ actions }) => actions)
        .map(({ ev, evStdErr }, at) => ({ gap: ev - truths[at].ev, evStdErr })),
    );
    const meanOf = (of) => sum(errors.map(of)) / errors.length;
    expect(meanOf(({ gap, evStdErr }) => Number(Math.abs(gap) <= 2 * evStdErr))).toBeGreaterThan(
      0.92,
    );
    expect(Math.abs(meanOf(({ gap }) => gap))).toBeLessThan(meanOf(({ evStdErr }) => evStdErr) / 3);
  });
});

test('a river with too many lines to walk is sampled', () => {
  const grid = gridOf('random', RIVER, { ev_samples: 1 });
  expect(grid.obsDebug).toMatchObject({ evMethod: 'monte_carlo', evRounds: 4 });
});

test('the range from before an action that leaves no reach stands in, and the response says so', () => {
  const grid = gridOf('always_call', `${RIVER} r9900`, DEFAULT_EVS);
  expect(grid.obsDebug.notes).toEqual([
    'The river "allin 99.0 BB" by BB leaves no reach, so the range from before it stands in.',
  ]);
  // Three kings and three nines are the only better hands, and each is held in three ways.
  expect(actionIn(grid, '7s7h', 'call').ev).toBeCloseTo((100 * (990 - 12)) / 990, 8);
});

test.each([2, 6])(
  "with %i seats every default EV is a number, and a cell's is the bot's mix",
  (seats) => {
    const grid = gridOf('cash_gen1', '', DEFAULT_EVS, { seats });
    const actions = combosOf(grid).flatMap((combo) => combo.actions);
    expect(actions.filter(({ ev, evStdErr }) => ev === null || evStdErr === null)).toEqual([]);
    for (const { ev, combos } of grid.hands) {
      const mixed = combos.flatMap((combo) => combo.actions.map((one) => one.ev * one.probability));
      expect(ev).toBeCloseTo(sum(mixed) / combos.length, 6);
    }
  },
);

test('the seed alone decides the sample', () => {
  const evs = (ev_seed) =>
    gridOf('always_call', '', { ev_samples: 1, ev_seed }).hands.map(({ ev }) => ev);
  expect(evs(7)).toEqual(evs(7));
  expect(evs(7)).not.toEqual(evs(8));
});
