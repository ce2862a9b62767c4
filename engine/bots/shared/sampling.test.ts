import { describe, expect, test } from 'vitest';
import { playLine, spot } from '../../../test-support/spots.ts';
import { strategyOf } from '../../../test-support/strategy-checks.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import { HoldingMemo, StrategyContext } from '../../strategy/context.ts';
import { isSamePlay } from '../../strategy/policy.ts';
import { Reach } from '../../tree/reach.ts';
import { rolloutV4 } from '../gen2/rollout.ts';
import { rangeRollout } from '../gen3/rollout.ts';

const LINES = ['r250 c c Jh7h2c', 'r250 c c Ts9s4d r400', 'c c c Kh7d2c c c c 8d c r200'];

describe.each([
  ['Gen 2 V4', rolloutV4, {}],
  ['Gen 3', rangeRollout, { range_model: 'tracked' }],
])('%s with mc_stop_early', (_name, type, settings) => {
  const [full, early] = [false, true].map((mc_stop_early) =>
    strategyOf(type, { ...settings, mc_stop_early }),
  );
  const pairs = LINES.flatMap((line) => {
    const table = playLine(line, { seats: 3 });
    const combos = [...Reach.certain().without(table.board).combos].filter(
      (combo) => combo % 5 === 0,
    );
    return combos.map((combo) =>
      [full, early].map((one) =>
        one.policy(new StrategyContext(table, new HoldingMemo(HOLDINGS[combo]))),
      ),
    );
  });

  test('plays as it does with every sample', () => {
    expect(pairs.filter(([one, other]) => !isSamePlay(one, other))).toEqual([]);
  });

  test('mostly stops early and says so, and otherwise has the same figures', () => {
    const unstopped = pairs.filter(([, policy]) => policy[0].figures.samples === undefined);
    expect(unstopped.length / pairs.length).toBeGreaterThan(0.01);
    expect(unstopped.length / pairs.length).toBeLessThan(0.4);
    for (const [one, other] of unstopped) expect(other).toEqual(one);
  });
});

test('it goes on where only a board just short of dangerous would change the play', () => {
  const asked = spot('QsTh', 'c c c JcTsKh', { seats: 3 });
  const [full, early] = [false, true].map((mc_stop_early) =>
    strategyOf(rangeRollout, { range_model: 'tracked', mc_stop_early }).policy(asked),
  );
  expect(early.map(({ rule }) => rule)).toEqual(['check']);
  expect(isSamePlay(full, early)).toBe(true);
});
