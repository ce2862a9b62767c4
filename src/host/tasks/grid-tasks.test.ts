import { expect, test } from 'vitest';
import { parseHolding } from '../../../engine/cards/card.ts';
import { buildResponse } from '../../../engine/grid/protocol/build-response.ts';
import { evOf, mergeTallies } from '../../../engine/grid/evs/ev-tally.ts';
import { parseRequest } from '../../../engine/grid/protocol/request.ts';
import { comboOf, HOLDINGS } from '../../../engine/ranges/combos.ts';
import { withSetting } from '../../../engine/strategy/bot-spec.ts';
import { always } from '../../../engine/strategy/policy.ts';
import { CALL } from '../../../engine/table/action.ts';
import { gridOf, requestFor, seatBot } from '../../../test-support/grids.ts';
import { GRID_TASKS, modelMd5Of } from './grid-tasks.ts';

const FLOP = 'r250 c Ah7d2c c';
const combo = (text) => comboOf(...parseHolding(text));

function ask(task, given, line, more = {}) {
  const { bot, context } = seatBot(given);
  return GRID_TASKS[task]({ bot, request: requestFor(line), ...more }, context);
}

test('chunks in any order make the whole grid, and explain each combo', () => {
  const chunks = [2, 0, 1].map((part) => {
    const combos = [...HOLDINGS.keys()].filter((one) => one % 3 === part);
    return ask('gridChunk', 'cash_gen2_v4', FLOP, { combos });
  });
  const readings = chunks.flatMap((chunk) => chunk.readings);
  const joined = buildResponse(parseRequest(requestFor(FLOP)), { ...chunks[0], readings });
  expect(gridOf('cash_gen2_v4', FLOP)).toMatchObject(joined);
  const set = readings.find((reading) => reading.combo === combo('7s7h'));
  expect(set.policy.at(-1).compared[0]).toMatchObject({ quantity: 'strength', relation: '>' });
});

test('rounds of EVs merge into what one task would give', () => {
  const tally = (firstRound, rounds) => ask('gridEvs', 'cash_gen1', FLOP, { firstRound, rounds });
  const merged = mergeTallies(tally(2, 1), tally(0, 2));
  const whole = evOf(tally(0, 3), combo('KsQs'), 0);
  expect(merged.rounds).toBe(3);
  expect(evOf(merged, combo('KsQs'), 0)).toEqual({
    mean: expect.closeTo(whole.mean, 9),
    stdErr: expect.closeTo(whole.stdErr, 9),
  });
});

test('a step along a line asks the bot about the new decision only, until the cache is full', () => {
  let asked = 0;
  const { bot, context } = seatBot(() => (asked++, always(CALL, 'call')));
  const cost = (line, table = {}) => {
    asked = 0;
    GRID_TASKS.gridChunk({ bot, request: requestFor(line, {}, table) }, context);
    return asked;
  };
  expect(['', 'c', 'c c Ah7d2c', 'c'].map((line) => cost(line))).toEqual([1326, 1326, 1176, 0]);
  for (let ante = 1; ante <= 64; ante++) cost('', { ante });
  expect(cost('')).toBe(1326);
});

test('an edited bot is not answered from the cache, and has another MD5', () => {
  const { bot, context } = seatBot('cash_gen2_v4');
  const edited = withSetting(bot, 'postflop.bet_flop_size', 1.5);
  const [before, after] = [bot, edited].map((one) =>
    GRID_TASKS.gridChunk({ bot: one, request: requestFor(FLOP) }, context),
  );
  expect(after).not.toEqual(before);
  expect(modelMd5Of(bot)).toMatch(/^[0-9a-f]{32}$/);
  expect(modelMd5Of(edited)).not.toBe(modelMd5Of(bot));
  expect(modelMd5Of({ strategies: bot.strategies, ...bot })).toBe(modelMd5Of(bot));
});

test('layers give equity against the reach, with strength and potentials after the flop', () => {
  const [aces] = ask('gridLayers', 'always_call', 'c', { combos: [combo('AsAh')] }).figures;
  expect(Math.abs(aces.equity.mean - 0.852)).toBeLessThan(4 * aces.equity.stdErr);
  expect(aces.equity.stdErr).toBeLessThan(0.01);

  const combos = [combo('KsKh'), combo('AhKh')];
  const [kings, ...blocked] = ask('gridLayers', 'cash_gen2_v4', `${FLOP} c 9s r500`, {
    combos,
  }).figures;
  expect(blocked).toEqual([]);
  expect(kings.equity).toEqual({ mean: kings.againstReach.equity, stdErr: 0 });
  expect(kings.againstReach.hs).toBeLessThan(kings.againstRandom.hs);
});

test('only a bot that thinks in ranges has an assumed one', () => {
  const weights = ask('gridAssumedRange', 'cash_gen3', FLOP);
  expect(weights[combo('AsKs')]).toBeGreaterThan(weights[combo('9s4h')]);
  expect(ask('gridAssumedRange', 'cash_gen1', FLOP)).toBeUndefined();
});
