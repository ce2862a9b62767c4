import { describeRange } from '../../ranges/range-as-read.ts';
import { FRAMEWORK_TYPES } from '../bot-keys.ts';
import { explainBot, explainKey, type Explanation, explainStrategy } from './explain.ts';
import type { LooseTable } from './loose-table.ts';
import { scan } from './scan.ts';
import { keysOf, type KnownKey, lookUp, settingsNear, type Surroundings } from './schema.ts';
import { unquoted } from './tokens.ts';

export interface Hover extends Explanation {
  readonly start: number;
  readonly end: number;
}

/** A value that names something is explained itself, and any other by its key. */
export function hover(text: string, cursor: number, world: Surroundings): Hover | undefined {
  const { site } = scan(text, cursor);
  if (!site || site.start === site.end) return undefined;
  const { role, table, name, leadingParts, start, end } = site;
  const key = lookUp(keysOf(table, world), name);
  if (!key) return undefined;
  const isValue = role === 'value' || role === 'item';
  const named = isValue && explainNamed(unquoted(text.slice(start, end)), key, table, world);
  return { start, end, ...(named || explainKey([...leadingParts, name].join('.'), key)) };
}

function explainNamed(
  value: string,
  key: KnownKey,
  table: LooseTable,
  world: Surroundings,
): Explanation | undefined {
  const kind = key.kind === 'list' ? key.item?.kind : key.kind;
  if (kind === 'strategy') {
    const strategy = [...world.strategies, ...FRAMEWORK_TYPES].find(({ type }) => type === value);
    return strategy && explainStrategy(strategy);
  }
  if (kind === 'range') {
    const read = describeRange(value);
    return read === undefined ? undefined : { title: `Read as ${read}`, help: key.help, facts: [] };
  }
  if (kind === 'path') {
    const setting = lookUp(settingsNear(table, world), value);
    return setting && explainKey(value, setting);
  }
  const bot = kind === 'bot' ? world.botAt(value) : undefined;
  return bot && explainBot(bot);
}
