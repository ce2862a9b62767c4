import { expect, test } from 'vitest';
import { seatBot } from '../../../test-support/grids.ts';
import { slowResponse } from '../../../test-support/slow-response.ts';
import { solve, spotOf } from '../../../test-support/solver.ts';
import { handStrength } from '../../bots/shared/hand-strength.ts';
import { sum } from '../../math/sum.ts';
import { actionsAt } from '../../solver/betting-tree.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import { always } from '../../strategy/policy.ts';
import { aggressionOf, CALL, FOLD } from '../../table/action.ts';
import { handAfter } from '../../table/hand-record.ts';
import { ComboMemos } from '../../tree/combo-memos.ts';
import { PublicNode } from '../../tree/public-node.ts';
import { weightsMet } from '../../tree/reach.ts';
import { playCourse, playingWith } from '../play-course.ts';
import { auditOf } from './audit.ts';
import { AUDIT_REPORT } from './report.ts';
import { describeStreets } from './wording.ts';
import { AS_THE_BOT, AS_THE_SOLVER, streetLosses } from './street-losses.ts';

const SETTINGS = { spots: 12, hands: 1200, seats: 2, stackBb: 25, seed: 5 };

function audit(given, changes = {}) {
  const { bot, context } = seatBot(given);
  return playCourse(
    auditOf(bot, { ...SETTINGS, ...changes }),
    playingWith(context.registry),
  ).results();
}

function built(given) {
  const { bot, context } = seatBot(given);
  return buildBot(bot, context.registry);
}

test('a planted rule that folds strong hands on the river comes first', () => {
  const sound = built('cash_gen1');
  const results = audit((context) => {
    const { street, toCall } = context.table;
    const isPlanted = street === 'river' && toCall > 0 && context.ask(handStrength) > 0.85;
    return isPlanted ? always(FOLD, 'planted') : sound.policy(context);
  });
  const [first] = results.rules;
  expect(first).toMatchObject({ rule: 'planted', street: 'river' });
  expect(first.lossCi95[0]).toBeGreaterThan(0);
  expect(first.worstSpots[0].request.hand.actions.entries.at(-1).action).toMatch(/bet|raise/);
  expect(sum(results.rules.map(({ loss }) => loss))).toBeCloseTo(results.loss, 9);
  expect(sum(results.streets.map(({ solverLoss }) => solverLoss))).toBeLessThan(results.loss / 20);
});

test('a bot that never gets there is told so, and not that it is sound', () => {
  const results = audit('always_fold');
  expect(results).toMatchObject({ loss: 0, rules: [], solvedSpots: 0, complete: true });
  expect(AUDIT_REPORT.verdict(results)).toContain('nothing was audited');
  expect(describeStreets(results)).toBe(
    'No spot was solved on the turn. No spot was solved on the river.',
  );
  expect(results.warnings).toEqual([]);
});

const RIVER = { board: 'Qc9d7c2dJh', pot: 200, stack: 600, bets: [0.5, 1], raises: ['allin'] };
const spot = spotOf({ ...RIVER, oop: 'AA, 65s, QTs', ip: 'KK, T8s:0.5, 43s' });
const rootOf = (bot) => new PublicNode(handAfter(spot.line), built(bot), new ComboMemos());
const totalOf = (costs) => sum([...costs.values()].map(({ chips }) => chips));

test("a solver's own strategy loses just what it is exploitable for", () => {
  const { trunk, exploitability } = solve(spot, 0.001);
  const lost = totalOf(streetLosses(trunk, rootOf('always_call'), AS_THE_SOLVER));
  expect(lost).toBeLessThanOrEqual(2 * 0.001 * 200);
  expect(lost).toBeCloseTo(2 * exploitability * 200, 2);
});

test('the charges add up to what a best response would win more', () => {
  const { trunk, decisionAt } = solve(spot, 1e-5, 4);
  const chanceOf = (hand, combo, action) => {
    const { actions, combos, mixes } = decisionAt(hand);
    return mixes[actions.map(aggressionOf).indexOf(aggressionOf(action))][combos.indexOf(combo)];
  };
  const { reaches } = trunk.game;
  const gaps = reaches.flatMap(({ combos, chances }, hero) =>
    Array.from(combos, (combo, at) => {
      const other = reaches[1 - hero];
      const others = Array.from(other.combos, (one, place) => [one, other.chances[place]] as const);
      const valueWith = (own) =>
        slowResponse(handAfter(spot.line), combo, others, {
          hero,
          chanceOf,
          actionsAt: (hand) => (hand.actor === hero && own) || actionsAt(hand, spot, true),
        });
      return (
        chances[at] *
        weightsMet(Uint16Array.of(combo), other)[0] *
        (valueWith(undefined) - valueWith([CALL]))
      );
    }),
  );
  const lost = totalOf(streetLosses(trunk, rootOf('always_call'), AS_THE_BOT));
  expect(lost).toBeGreaterThan(10);
  expect(lost).toBeCloseTo(sum(gaps) / trunk.pairs, 3);
});
