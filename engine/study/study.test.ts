import { expect, test } from 'vitest';
import { replaySection } from '../formats/phh/read.ts';
import type { Policy } from '../strategy/policy.ts';
import { StrategyBot } from '../strategy/strategy-bot.ts';
import { CALL, FOLD, raiseTo } from '../table/action.ts';
import { CardCoverage } from './card-coverage.ts';
import { compareHand } from './compare-hand.ts';
import { ComparisonTally } from './comparison-tally.ts';
import { PlayerTally } from './player-tally.ts';
import { winningsOf } from './winnings.ts';

/** Heads-up at blinds of 1 and 2. Ann is `p1`, the big blind. */
function handOf(holes: [string, string], actions: string, more = 'starting_stacks = [200, 200]') {
  const lines = [`d dh p1 ${holes[0]}`, `d dh p2 ${holes[1]}`, ...actions.split(', ')];
  const text = `variant = "NT"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2
    players = ["Ann", "Bob"]\nactions = ${JSON.stringify(lines)}\n${more}`;
  const { record, recordedStacks, error } = replaySection({ line: 1, text }, 'test');
  if (error !== undefined || record === undefined) throw new Error(error?.message);
  return { record, recordedStacks };
}

const CHECKED_DOWN =
  'p2 cc, p1 cc, d db 2c7d9h, p1 cc, p2 cc, d db Js, p1 cc, p2 cc, d db 3c, p1 cc, p2 cc';

test('agreement is the chance of the same kind of action, asked only where cards are known', () => {
  const policy: Policy = [
    { action: FOLD, probability: 0.2, rule: 'give_up' },
    { action: CALL, probability: 0.5, rule: 'flat' },
    { action: raiseTo(50), probability: 0.3, rule: 'attack' },
  ];
  const bot = new StrategyBot('Mixer', { isApplicable: () => true, policy: () => policy });
  const { record } = handOf(
    ['AsKs', '????'],
    'p2 cbr 6, p1 cbr 18, p2 cc, d db 2c7d9h, p1 cc, p2 cbr 9, p1 f',
    'starting_stacks = [inf, inf]',
  );
  const decisions = compareHand(bot, record, () => true);
  // A fold that is free is a check.
  expect(decisions.map(({ actionIndex, agreement }) => [actionIndex, agreement])).toEqual([
    [1, 0.3],
    [3, 0.7],
    [5, 0.2],
  ]);
  expect(compareHand(bot, record, (position) => position === 1)).toEqual([]);

  const tally = new ComparisonTally<string>(1);
  tally.add('the hand', decisions);
  const { agreement, selfAgreement, rows } = tally.result();
  expect([agreement, selfAgreement]).toEqual([
    expect.closeTo(0.4),
    expect.closeTo((0.38 + 0.58 + 0.38) / 3),
  ]);
  expect(rows.street).toMatchObject([
    { name: 'preflop', decisions: 1, differences: expect.closeTo(0.7) },
    { name: 'flop', decisions: 2, examples: [{ hand: 'the hand', decision: { actionIndex: 5 } }] },
  ]);
  expect(rows.rule.map(({ name }) => name)).toEqual(['flop: flat', 'preflop: flat']);
});

test("cards that are known only at a showdown count as biased, and the owner's do not", () => {
  const coverage = new CardCoverage();
  coverage.add(handOf(['AsKs', 'QhQd'], CHECKED_DOWN).record, () => true);
  expect(coverage.result()).toEqual({ unseenDecisions: 0, biasedDecisions: 0 });
  coverage.add(handOf(['8s3s', '????'], 'p2 cbr 6, p1 f').record, () => true);
  expect(coverage.result()).toEqual({ unseenDecisions: 1, biasedDecisions: 4 });
});

test.each([
  [undefined, 4],
  ['Ann', 0],
])(
  'in the history of %s, one who is met only at showdowns has %i biased decisions',
  (hero, biased) => {
    const coverage = new CardCoverage();
    coverage.add(handOf(['AsKs', '????'], CHECKED_DOWN).record, (at) => at === 0, hero);
    expect(coverage.result()).toEqual({ unseenDecisions: 0, biasedDecisions: biased });
  },
);

test('winnings are found without stacks, and taken from the file where unseen cards decide', () => {
  expect(
    winningsOf(handOf(['AsKs', 'QhQd'], CHECKED_DOWN, 'starting_stacks = [inf, inf]')),
  ).toEqual([-2, 2]);
  const stated = 'starting_stacks = [200, 200]\nfinishing_stacks = [202, 198]';
  expect(winningsOf(handOf(['????', 'QhQd'], CHECKED_DOWN, stated))).toEqual([2, -2]);
});

test('a showdown without a result counts for style, but is neither won nor lost', () => {
  const ann = new PlayerTally();
  PlayerTally.addRecorded(handOf(['????', '????'], CHECKED_DOWN), [ann, undefined]);
  PlayerTally.addRecorded(handOf(['????', '????'], 'p2 cbr 6, p1 cbr 18, p2 f'), [ann, undefined]);
  expect(ann.summary()).toMatchObject({
    ...{ hands: 2, unknownResults: 1, bbPer100: 300, ci95: null, fewLargePots: true },
    stats: { vpip: 0.5, pfr: 0.5, threeBet: 1, wentToShowdown: 1, wonAtShowdown: null },
  });
});
