import { expect, test } from 'vitest';
import { sampledSpots } from '../../../test-support/sampled-spots.ts';
import { spot } from '../../../test-support/spots.ts';
import {
  parametersWithoutEffect,
  rulesAt,
  strategyOf,
} from '../../../test-support/strategy-checks.ts';
import { StrategyContext } from '../../strategy/context.ts';
import { CALL, FOLD, raiseTo, STREETS } from '../../table/action.ts';
import { whyIllegal } from '../../table/legality.ts';
import { fixedLine } from './fixed-line.ts';

const spots = sampledSpots(400, STREETS);
const FLOP = 'f f f r250 f c Kd9s4c';

test.each([
  ['', {}, raiseTo(225)],
  ['r250', {}, raiseTo(575)],
  ['r250', { reraise_size: 1000 }, raiseTo(10_000)],
  ['r250', { against_open: 'call' }, CALL],
  ['r250 r750', {}, FOLD],
  ['r250 r750', { against_three_bet: 'call' }, CALL],
  ['r250 r750 r2000', { against_three_bet: 'call' }, FOLD],
  ['r250 r750 r2000', { against_four_bet: 'call' }, CALL],
  ['r10000', {}, FOLD],
  ['f f', { max_seats_behind: 2 }, FOLD],
  ['f f f', { max_seats_behind: 2 }, raiseTo(225)],
  [FLOP, {}, raiseTo(220)],
  [FLOP, { flop: 'check_raise' }, CALL],
  [`${FLOP} c r200`, { flop: 'check_raise' }, raiseTo(580)],
  [`${FLOP} c r200`, { flop: 'float' }, CALL],
  [`${FLOP} c r200`, { flop: 'bet' }, FOLD],
  [`${FLOP} r200 r600`, {}, FOLD],
  [`${FLOP} r200 r600`, { against_raise: 'call' }, CALL],
  [`${FLOP} c c 2h`, { turn: 'give_up' }, CALL],
  [`${FLOP} c c 2h c c 2d`, { turn: 'give_up', bet_size: 1 }, raiseTo(550)],
])('after "%s" with %o', (line, settings, action) => {
  expect(strategyOf(fixedLine, settings).policy(spot('7h2c', line))).toMatchObject([{ action }]);
});

test('it acts legally, and reads no cards unless told to', () => {
  const strategy = strategyOf(fixedLine, { range: 'AA', stay_range: 'random', stay_strength: 0 });
  for (const context of spots) {
    const policy = strategy.policy(context);
    expect(whyIllegal(context.table, policy[0].action)).toBeUndefined();
    expect(strategy.policy(new StrategyContext(context.table, {}))).toEqual(policy);
  }
});

test.each([
  ['AhAd', '', ['line_raise']],
  ['7h2c', '', ['give_up']],
  ['KhKd', '', ['line_raise', 'give_up']],
  ['AhAd', 'r225 r750 f f f f', ['strong_call']],
  ['8h8d', 'r225 r750 f f f f', ['give_up']],
  ['KhQh', `${FLOP} r200 r600`, ['strong_call']],
  ['8h8d', `${FLOP} r200 r600`, ['give_up']],
  ['7h2c', 'f f f c f c Kd9s4c', ['line_raise']],
])('reading its cards, %s after "%s" plays %j', (hole, line, rules) => {
  const settings = { reads_cards: true, range: 'AA, KK:0.5, 88, KQs' };
  expect(rulesAt(fixedLine, spot(hole, line), settings)).toEqual(rules);
});

test('every numeric and boolean parameter changes some decision', () => {
  expect(parametersWithoutEffect(fixedLine, spots)).toEqual([]);
});
