import type { GroupSpec } from '../../strategy/bot-spec.ts';
import { DEALER_VALUES, EXTERNAL, type ExternalSpec } from '../../strategy/external-program.ts';
import { EXTERNAL_KEYS } from '../bot-keys.ts';
import { Fields } from '../toml/fields.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { readLaunch } from './read-launch.ts';
import type { Reading } from './reading.ts';

/** A bot's `[external]` table. Reading it starts nothing. */
export function readExternal(table: TomlTable, reading: Reading): GroupSpec | undefined {
  const fields = new Fields(table, { keys: EXTERNAL_KEYS, title: '[external]' }, reading.findings);
  const rules = { supplied: DEALER_VALUES, heading: EXTERNAL, isEachParameterPlaced: true };
  const launch = readLaunch(fields, rules, reading);
  if (launch === undefined) return undefined;

  const { params, ...started } = launch;
  const number = (
    key: 'reply_seconds' | 'start_seconds' | 'match_hands' | 'max_forfeits',
  ): number => fields.get(key) ?? EXTERNAL_KEYS[key].default;
  const member: ExternalSpec = {
    id: EXTERNAL,
    type: EXTERNAL,
    weight: 1,
    foldIsNotApplicable: false,
    params,
    program: {
      ...started,
      replySeconds: number('reply_seconds'),
      startSeconds: number('start_seconds'),
      matchHands: number('match_hands'),
      maxForfeits: number('max_forfeits'),
    },
  };
  return { voting: 'first_applicable', strategies: [member] };
}
