import { expect, test } from 'vitest';
import { requestFor, seatBot } from '../../../test-support/grids.ts';
import { sampledSpots } from '../../../test-support/sampled-spots.ts';
import { deciderOf } from '../../../src/host/tasks/decision-tasks.ts';
import { GRID_TASKS } from '../../../src/host/tasks/grid-tasks.ts';
import { formatCards } from '../../cards/card.ts';
import { always, mix } from '../../strategy/policy.ts';
import { CALL, FOLD } from '../../table/action.ts';
import { requestAt } from '../protocol/request-from-record.ts';
import { parseDecisionRequest } from './decision-request.ts';

function holding(request, cards) {
  const players = request.hand.players.map((one, at) => ({ ...one, hole_cards: cards[at] }));
  return { ...request, hand: { ...request.hand, players } };
}

const BOTS = [
  'cash_gen1',
  'cash_gen2_v4',
  'cash_gen3',
  'cash_gen4',
  'cash_cfr',
  'maniac',
  'random',
];
const SPOTS = sampledSpots(4 * BOTS.length, ['preflop', 'flop', 'turn', 'river']);

test.each(BOTS)("a decision of %s equals the grid's combo", (name) => {
  const { bot, context } = seatBot(name);
  const decide = deciderOf({ bot }, context);
  for (const { table, hole, position } of SPOTS.slice(4 * BOTS.indexOf(name)).slice(0, 4)) {
    const request = { ...requestAt(table, table.actions.length), ev_samples: 0 };
    const combos = GRID_TASKS.strategyGrid({ bot, request }, context).hands.flatMap(
      (one) => one.combos,
    );
    const shown = combos.find(({ combo }) => combo === formatCards(hole)).actions;
    const { actions } = decide(
      parseDecisionRequest(holding(request, { [position]: formatCards(hole) })),
    );
    expect(actions.map(({ actionName, probability }) => [actionName, probability])).toEqual(
      shown
        .filter((one) => one.probability > 0)
        .map((one) => [one.actionName, expect.closeTo(one.probability, 12)]),
    );
  }
});

test('rules that lead to one action are its reasons, the likeliest first', () => {
  const calls = mix(0.25, always(CALL, 'trap'), always(CALL, 'odds'));
  const { bot, context } = seatBot(() => mix(0.5, calls, always(FOLD, 'weak')));
  const question = parseDecisionRequest(holding(requestFor(''), [null, ['Kd', 'Ah']]));
  expect(deciderOf({ bot }, context)(question)).toMatchObject({
    holeCards: 'AhKd',
    position: 'BTN',
    actions: [
      { actionName: 'fold', probability: 0.5, rule: 'weak' },
      {
        actionName: 'call',
        probability: 0.5,
        rule: 'odds',
        reasons: [{ probability: 0.375 }, { rule: 'trap' }],
      },
    ],
  });
});

test.each([
  ['', ['AhKd'], 'hand.players[1].hole_cards: seat 1 is to act, so it needs two cards'],
  ['', ['', 'Ah'], 'hand.players[1].hole_cards: a holding is two cards'],
  ['', ['AhQc', 'AhKd'], 'hand.players[1].hole_cards: Ah is dealt twice'],
  ['', [7], 'hand.players[0].hole_cards: must be two cards'],
  ['f', ['AhKd'], 'hand.actions.entries: must end at a decision'],
])('after %j, the cards %j are refused', (line, cards, message) => {
  expect(() => parseDecisionRequest(holding(requestFor(line), cards))).toThrow(message);
});
