import { expect, test } from 'vitest';
import { playLine } from '../../test-support/spots.ts';
import { rankOf } from '../cards/card.ts';
import { HOLDINGS } from '../ranges/combos.ts';
import { sameForAll } from '../strategy/policies.ts';
import { always } from '../strategy/policy.ts';
import { StrategyBot } from '../strategy/strategy-bot.ts';
import { aggressionOf, CALL, FOLD, raiseTo } from '../table/action.ts';
import { ComboMemos } from './combo-memos.ts';
import { PublicNode } from './public-node.ts';
import { Reach } from './reach.ts';

const FACING_BET = playLine('c c Kh7d2c r100', { seats: 2 });

const nodeFor = (strategy) =>
  new PublicNode(
    FACING_BET,
    new StrategyBot('Test', { isApplicable: () => true, ...strategy }),
    new ComboMemos(),
  );

test('a split gives each action, and each rule behind it, its share of the live holdings', () => {
  const policy = ({ hole }) => [
    { action: FOLD, probability: 0.125, rule: 'fold' },
    { action: CALL, probability: 0.25, rule: 'call' },
    { action: CALL, probability: 0.125, rule: rankOf(hole[0]) > 9 ? 'trap' : 'call' },
    { action: raiseTo(300 + rankOf(hole[1])), probability: 0.5, rule: 'raise' },
  ];
  const reach = Reach.certain().scaledBy((combo) => (combo % 4) / 4);
  const { branches, staying } = nodeFor({ policy }).split(reach);
  const shareThat = (holds) =>
    reach.without(FACING_BET.board).scaledBy((combo) =>
      policy({ hole: HOLDINGS[combo] })
        .filter(holds)
        .reduce((total, { probability }) => total + probability, 0),
    );

  expect(branches).toHaveLength(2 + 13);
  expect(staying).toEqual(shareThat(({ action }) => action !== FOLD));
  expect([...branches[1].reachByRule.keys()]).toEqual(['call', 'trap']);
  for (const branch of branches) {
    const isTaken = ({ action }) => aggressionOf(action) === aggressionOf(branch.action);
    expect(branch.reach).toEqual(shareThat(isTaken));
    for (const [rule, part] of branch.reachByRule) {
      expect(part).toEqual(shareThat((choice) => isTaken(choice) && choice.rule === rule));
    }
  }
});

test('a strategy that answers for whole ranges is asked so, and once about each combo', () => {
  const asked = [];
  const node = nodeFor({
    policy: () => expect.unreachable(),
    policies: (_, combos) => {
      asked.push([...combos]);
      return sameForAll(combos, always(CALL, 'call'));
    },
  });
  node.policiesOf(Uint16Array.of(2, 5));
  node.policiesOf(Uint16Array.of(2, 5, 9));
  expect(node.policyOf(9)).toEqual(always(CALL, 'call'));
  expect(asked).toEqual([[2, 5], [9]]);
  expect(node.split(Reach.certain()).staying.combos).toHaveLength(1176);
});

test('a failure names the bot and the street', () => {
  const node = nodeFor({ policy: () => JSON.parse('') });
  expect(() => node.split(Reach.certain())).toThrow('bot "Test" failed on the flop: ');
});
