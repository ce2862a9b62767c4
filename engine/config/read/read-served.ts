import type { LeafSpec } from '../../strategy/bot-spec.ts';
import type { ServedSpec } from '../../strategy/served-spec.ts';
import { SERVED_KEYS } from '../bot-keys.ts';
import type { Fields } from '../toml/fields.ts';
import { readLaunch } from './read-launch.ts';
import type { Reading } from './reading.ts';

/** A password would be stored with every run, and a hidden character could disguise the host. */
const ADDRESS = /^https?:\/\/(\[[\da-f:]+\]|[\w.-]+)(:\d{1,5})?(\/[!-~]*)?$/i;

const PROGRAM_KEYS = [
  'command',
  'folder',
  'env',
  'params',
  'observations',
  'start_seconds',
] as const;

/** What a served strategy has besides its place in the bot. Reading it starts and contacts nothing. */
export function readServed(
  fields: Fields<typeof SERVED_KEYS>,
  reading: Reading,
): (Pick<ServedSpec, 'source'> & Pick<LeafSpec, 'params'>) | undefined {
  const { findings } = reading;
  const replySeconds = fields.get('reply_seconds') ?? SERVED_KEYS.reply_seconds.default;
  if (fields.has('url')) {
    for (const key of PROGRAM_KEYS)
      fields.forbid(key, 'is for a program, and cannot go with "url"');
    const [url, protocol] = [fields.get('url'), fields.get('protocol')];
    if (url === undefined || protocol === undefined) return undefined;
    if (ADDRESS.test(url)) return { source: { url, protocol, replySeconds }, params: {} };
    const form = 'such as "http://127.0.0.1:8080/strategy_grid", with no user or password';
    findings.error(fields.at('url'), `"url" must be an address ${form}`);
    return undefined;
  }

  fields.forbid('protocol', 'is for a server, and needs "url"');
  if (!fields.has('command')) {
    findings.error(fields.at('type'), 'a served strategy needs "command" or "url"');
  }
  const rules = { supplied: [], heading: 'strategies', isEachParameterPlaced: false };
  const launch = readLaunch(fields, rules, reading);
  if (launch === undefined) return undefined;
  const { params, ...started } = launch;
  const startSeconds = fields.get('start_seconds') ?? SERVED_KEYS.start_seconds.default;
  const observations = fields.get('observations') ?? false;
  return { source: { ...started, replySeconds, startSeconds, observations }, params };
}
