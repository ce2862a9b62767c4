import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { reactive } from 'vue';
import { parseRequest } from '../../../../engine/grid/protocol/request.ts';
import { Survey } from './survey.ts';
import { useSurveying } from './use-surveying.ts';

const entries = ['call', 'call', 'check'].map((action) => ({ action }));
const THREE_WAY_FLOP = parseRequest({
  hand: {
    small_blind: 1,
    big_blind: 2,
    dealer_seat: 0,
    players: [0, 1, 2].map((seat) => ({ seat_no: seat, stack: 200 })),
    actions: { entries: [...entries, { action: 'deal', cards: 'Kh9h4c' }] },
  },
});
const CHUNK = { readings: [], notes: [] };
const ROUND = { isExact: false, rounds: 1, actions: [], sums: [], notes: [] };

function setUp(rounds) {
  const asked = [];
  const ask = (method, request) =>
    new Promise((resolve, reject) => asked.push({ method, request, resolve, reject }));
  const survey = new Survey('bot', THREE_WAY_FLOP, ask);
  const state = reactive({ isOn: true });
  const step = useSurveying(
    () => ({ survey, rounds }),
    () => state.isOn,
  );
  async function answer(reply, times = 1) {
    for (let count = 0; count < times; count++) {
      await setImmediate();
      asked.at(-1).resolve(reply);
    }
    await setImmediate();
  }
  return { asked, survey, state, step, answer };
}

test('a multiway grid comes row by row, and stopping loses and repeats nothing', async () => {
  const { asked, survey, state, step, answer } = setUp(0);
  await answer(CHUNK, 2);
  state.isOn = false;
  await answer(CHUNK);
  expect([asked.length, step.value.done, survey.isRead]).toEqual([3, 3, false]);

  state.isOn = true;
  await answer(CHUNK, 10);
  const combos = asked.flatMap(({ request }) => request.combos);
  expect([combos.length, new Set(combos).size, step.value]).toEqual([1326, 1326, undefined]);
});

test('EVs wait for four rounds, and a cancelled round is played again', async () => {
  const { asked, survey, answer } = setUp(4);
  await answer(CHUNK, 13);
  await answer(ROUND, 3);
  await answer(null);
  expect(survey.evs).toBeUndefined();
  await answer(ROUND);
  expect(asked.slice(13).map(({ request }) => request.round)).toEqual([0, 1, 2, 3, 3]);
  expect(survey.evs.rounds).toBe(4);
});

test('a failure ends the work, and is kept to be shown', async () => {
  const { asked, survey } = setUp(4);
  asked[0].reject(new Error('the bot failed'));
  await setImmediate();
  expect([asked.length, survey.found.error.message]).toEqual([1, 'the bot failed']);
});
