import type { TomlValue } from '../../config/edit/toml-text.ts';
import { SPOT_TEST_KEYS, STAKE_KEYS } from '../../config/spot-test-keys.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { positionName } from '../../table/hand-setup.ts';
import type { Hand } from '../../table/hand.ts';
import { requestAt } from '../protocol/request-from-record.ts';
import { typedLineOf } from '../protocol/typed-line.ts';
import { parseExpectation } from './expectation.ts';

/** The keys of one `[[spots]]`, without those at their defaults. Throws if `expect` does not fit. */
export function spotTestKeysOf(
  table: Hand,
  holding: string,
  expect: string,
): Record<string, TomlValue> {
  const { text } = parseExpectation(expect, table);
  const { hand } = requestAt(table, table.actions.length);
  if (hand.forced_bets ?? hand.house_chips) {
    throw new InputError('a test takes blinds, antes and one straddle, but no other post');
  }
  const { stacks } = table.setup;
  const values: [keyof typeof SPOT_TEST_KEYS, TomlValue | undefined][] = [
    ['hand', holding],
    ['position', positionName(table.actor, table.seats)],
    ['line', typedLineOf(hand.actions?.entries ?? [])],
    ['expect', text],
    ['seats', table.seats],
    new Set(stacks).size === 1 ? ['stack', stacks[0]] : ['stacks', stacks],
    ...STAKE_KEYS.map((key): [typeof key, number | undefined] => [key, hand[key]]),
    ['payouts', hand.payouts],
  ];
  return Object.fromEntries(
    values.flatMap(([key, value]) => {
      const declared = SPOT_TEST_KEYS[key];
      const isUsual = 'default' in declared && declared.default === value;
      return value === undefined || isUsual ? [] : [[key, value]];
    }),
  );
}
