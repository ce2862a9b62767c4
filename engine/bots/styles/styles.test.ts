import { describe, expect, test } from 'vitest';
import { bundledRegistry } from '../../../src/host/bundled-registry.ts';
import { loadBot } from '../../../src/host/load-config.ts';
import { actionShares } from '../../../test-support/action-shares.ts';
import { spot } from '../../../test-support/spots.ts';
import { emptyMemory } from '../../strategy/memory.ts';
import { buildBot } from '../../strategy/build-bot.ts';

const registry = bundledRegistry();
const STYLES = ['nit', 'sticky_regular', 'station', 'maniac'];
const bots = Object.fromEntries(
  STYLES.map((name) => [name, buildBot(loadBot(name, '.', registry), registry)]),
);
const plays = (name, line, table?) => 1 - actionShares(bots[name], line, table).fold;

test('the styles differ before the flop as their names say', () => {
  const [nit, regular, station, maniac] = STYLES.map((name) => actionShares(bots[name], 'f f'));
  expect(nit.raise).toBeLessThan(0.2);
  expect(regular.raise).toBeGreaterThan(0.25);
  expect(maniac.raise).toBeGreaterThan(0.5);
  expect(station.call).toBeGreaterThan(4 * station.raise);
  expect(nit.call + regular.call + maniac.call).toBe(0);
});

test('the sticky regular defends its blind, and keeps its whole range against a small re-raise', () => {
  expect(plays('sticky_regular', 'f f f r250 f')).toBeGreaterThan(0.6);
  expect(plays('sticky_regular', 'f f f r250 f r500')).toBeGreaterThanOrEqual(
    plays('sticky_regular', 'f f f'),
  );
});

test('after the flop the station calls a pot-sized bet with bottom pair, and the nit folds', () => {
  const bottomPair = spot('4h3h', 'f f f r250 f c Kd9s4c c r550');
  expect(bots.station.policy(bottomPair)).toMatchObject([{ rule: 'value_call' }]);
  expect(bots.nit.policy(bottomPair)).toMatchObject([{ rule: 'fold' }]);
});

test.each([
  [0, 'nit'],
  [499, 'nit'],
  [500, 'maniac'],
  [999, 'maniac'],
  [1000, 'nit'],
])('after %i hands of a session the shifter is the %s', (hands, style) => {
  const shifter = buildBot(loadBot('shifter', '.', registry), registry).withMemory((learning) => ({
    ...emptyMemory(learning, 6),
    hands,
  }));
  for (const line of ['f f', 'f f f r250 f c Kd9s4c c']) {
    expect(actionShares(shifter, line)).toEqual(actionShares(bots[style], line));
  }
});

describe.each(STYLES)('%s', (name) => {
  test('plays more hands from a later seat, and at a table of two', () => {
    const shares = [
      plays(name, '', { seats: 9 }),
      plays(name, 'f f f'),
      plays(name, '', { seats: 2 }),
    ];
    expect(shares[1]).toBeGreaterThan(shares[0]);
    expect(shares[2]).toBeGreaterThan(shares[1]);
  });

  test.each([3_000, 10_000, 25_000])(
    'with %i chips, meets an all-in with aces and few more',
    (stack) => {
      for (const seats of [2, 6, 9]) {
        const table = { stacks: Array(seats).fill(stack) };
        const line = `r${stack}`;
        expect(bots[name].policy(spot('AhAd', line, table))).toMatchObject([{ rule: 'stack_off' }]);
        expect(plays(name, line, table)).toBeLessThan(0.27);
      }
    },
  );
});
