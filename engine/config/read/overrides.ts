import { didYouMean } from '../../problems/nearest-name.ts';
import { type BotSpec, withSetting } from '../../strategy/bot-spec.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import { LIMITS } from '../limits.ts';
import { readData } from './read-data.ts';
import type { Reading } from './reading.ts';
import { readScalar } from '../toml/scalars.ts';
import { findSetting, listSettings, nearestPath, type Setting } from '../settings.ts';
import type { TomlEntry, TomlNode, TomlTable } from '../toml/toml-tree.ts';
import { asTomlKey, eitherOf, quoted } from '../wording.ts';

export type Override = readonly [path: string, entry: TomlEntry];

/** Quoted paths, dotted keys and sub-tables all come out alike. */
export function overridesIn(table: TomlTable | undefined, prefix = ''): Override[] {
  return [...(table?.entries ?? [])].flatMap(([key, entry]): Override[] =>
    entry.node.kind === 'table' && entry.node.entries.size > 0
      ? overridesIn(entry.node, `${prefix}${key}.`)
      : [[prefix + key, entry]],
  );
}

export function applyOverrides(
  bot: BotSpec,
  overrides: readonly Override[],
  reading: Reading,
): BotSpec {
  const { strategies, findings } = reading;
  const settings = listSettings(bot, strategies);
  const alreadySet = new Set<Setting>();
  let changed = bot;
  for (const [path, { node, dottedKey }] of overrides) {
    if (node.kind === 'table' && settings.some(({ prefix }) => prefix === `${path}.`)) continue;
    const setting = findSetting(settings, path);
    if (setting === undefined) {
      const { message, nearest } = explainUnknownPath(settings, path);
      // The part of the path that stands in a heading above cannot be mended on this line.
      const heading = path.slice(0, Math.max(0, path.length - dottedKey.value.length));
      const mended = nearest?.startsWith(heading) ? nearest.slice(heading.length) : undefined;
      findings.error(dottedKey.at, message, mended && asTomlKey(mended));
    } else if (alreadySet.has(setting)) {
      findings.error(dottedKey.at, `${quoted(setting.path)} is set twice`);
    } else {
      alreadySet.add(setting);
      const value = readSettingValue(node, setting, reading);
      if (value !== undefined) changed = withSetting(changed, setting.path, value);
    }
  }
  return changed;
}

export function explainUnknownPath(
  settings: readonly Setting[],
  path: string,
): { message: string; nearest: string | undefined } {
  const nearest = nearestPath(settings, path);
  const prefixes = [...new Set(settings.map(({ prefix }) => prefix))].filter(Boolean);
  const hasKnownStart = prefixes.some((prefix) => path.startsWith(prefix));
  const starts =
    prefixes.length > 0 ? `a path starts with ${eitherOf(prefixes)}` : 'it has no parameters';
  const advice = hasKnownStart ? '' : `; ${starts}`;
  const hint = nearest === undefined ? advice : didYouMean(nearest);
  return { message: `the bot has no setting ${quoted(path)}${hint}`, nearest };
}

export function readSettingValue(
  node: TomlNode,
  { path, name, declaration, group }: Setting,
  reading: Reading,
): ParameterValue | undefined {
  const { findings } = reading;
  const value = readScalar(node, declaration, quoted(path), findings);
  if (declaration.kind === 'data' && typeof value === 'string')
    return readData({ value, at: node.at }, reading);
  const fault = name === 'voting' ? votingFault(value, group.strategies.length) : undefined;
  if (fault === undefined) return value;
  findings.error(node.at, fault);
  return undefined;
}

export function votingFault(voting: unknown, members: number): string | undefined {
  return voting === 'democratic' && members > LIMITS.democraticMembers
    ? `a democratic vote takes at most ${LIMITS.democraticMembers} strategies, not ${members}; group some in a modular strategy`
    : undefined;
}
