import { expect, test } from 'vitest';
import { bundledRegistry } from '../../src/host/bundled-registry.ts';
import { loadBot } from '../../src/host/load-config.ts';
import { playLine } from '../../test-support/spots.ts';
import { policiesBothWays } from '../../test-support/strategy-checks.ts';
import { buildBot } from '../strategy/build-bot.ts';

/** Boards on which no suit matters, one does or two do, with and without a bet to answer. */
const LINES = [
  '',
  'r250',
  'r250 c Kh7d2c r300',
  'r250 c Qh9h8c c',
  'c c Ts6s5s r200',
  'c c Jh8h4c c c 9c r150',
  'c c AdAcKd c c Qd c c 7h r400',
  'c c 9h8h7h c c 6h c c 6c r100 r900',
  'c c Kh7h2c c c 9s c c 4c',
];

test.each(['random', 'always_raise', 'cash_gen1', 'chump_bot', 'flock_bot'])(
  '%s answers for a whole range as it does for each holding, reasons included',
  (name) => {
    const registry = bundledRegistry();
    const bot = buildBot(loadBot(name, '.', registry), registry);
    for (const line of LINES) {
      const { together, apart } = policiesBothWays(bot, playLine(line, { seats: 2 }));
      expect(together, line).toEqual(apart);
    }
  },
);
