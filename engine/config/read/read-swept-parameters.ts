import type { BotSpec } from '../../strategy/bot-spec.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import { GAME_KEYS, SWEEP_KEYS, SWEPT_PARAMETER_KEYS } from '../experiment-keys.ts';
import type { SweptParameter } from '../experiment.ts';
import { Fields } from '../toml/fields.ts';
import type { Findings, Located, Place } from '../toml/findings.ts';
import { explainUnknownPath } from './overrides.ts';
import { readSweptValues } from './read-swept-values.ts';
import type { Reading } from './reading.ts';
import { findSetting, listSettings, type Setting } from '../settings.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { asTomlText, quoted } from '../wording.ts';

interface Axis {
  readonly setting: Setting;
  readonly values: readonly ParameterValue[];
  readonly at: Place;
}

const SECTION = {
  keys: SWEPT_PARAMETER_KEYS,
  title: '[[sweep.parameters]]',
  neighbours: { 'under [sweep]': SWEEP_KEYS, 'under [game]': GAME_KEYS },
};

/** Undefined if the bot or any parameter is at fault. */
export function readSweptParameters(
  tables: readonly TomlTable[],
  bot: BotSpec | undefined,
  reading: Reading,
  readValues = readSweptValues,
): SweptParameter[] | undefined {
  const { strategies, findings } = reading;
  const settings = bot && listSettings(bot, strategies);
  const swept = new Set<Setting>();
  const axes = tables.flatMap((table): Axis[] => {
    const fields = new Fields(table, SECTION, findings);
    const path = fields.located('path');
    const setting = settings && path && claimSetting(path, settings, swept, findings);
    const values = readValues(fields, setting, reading);
    return setting && values ? [{ setting, values, at: fields.at('path') }] : [];
  });
  if (settings === undefined || axes.length === 0 || axes.length < tables.length) return undefined;

  for (const axis of axes) {
    const reason = whyInactive(axis, axes, settings);
    if (reason === undefined) continue;
    findings.warn(axis.at, `${quoted(axis.setting.path)} has no effect at any point: ${reason}`);
  }
  return axes.map(({ setting, values }) => ({
    path: setting.path,
    values,
    ownValue: setting.value,
  }));
}

function claimSetting(
  { value: path, at }: Located<string>,
  settings: readonly Setting[],
  swept: Set<Setting>,
  findings: Findings,
): Setting | undefined {
  const setting = findSetting(settings, path);
  if (setting === undefined) {
    const { message, nearest } = explainUnknownPath(settings, path);
    findings.error(at, message, asTomlText(nearest));
    return undefined;
  }
  if (swept.has(setting)) {
    findings.error(at, `${quoted(setting.path)} is swept twice`);
    return undefined;
  }
  swept.add(setting);
  return setting;
}

/** The points are a full grid, so each condition can be judged by itself. */
function whyInactive(
  { setting, values }: Axis,
  axes: readonly Axis[],
  settings: readonly Setting[],
): string | undefined {
  const valuesAt = (path: string): readonly (ParameterValue | undefined)[] =>
    axes.find((axis) => axis.setting.path === path)?.values ?? [findSetting(settings, path)?.value];

  for (const [name, needed] of Object.entries(setting.declaration.activeWhen ?? {})) {
    const path = setting.prefix + name;
    if (valuesAt(path).includes(needed)) continue;
    return `it is read only while ${quoted(path)} is ${JSON.stringify(needed)}`;
  }
  const switchedOff = settings.find(
    ({ name, prefix, path }) =>
      name === 'weight' &&
      path !== setting.path &&
      setting.prefix.startsWith(prefix) &&
      valuesAt(path).every((weight) => weight === 0),
  );
  if (switchedOff !== undefined) return `${quoted(switchedOff.path)} is 0`;

  if (setting.name !== 'weight' || setting.value === 0 || values.includes(0)) return undefined;
  const voting = settings.find(({ name, group }) => name === 'voting' && group === setting.group);
  const isInOrder = voting && valuesAt(voting.path).every((mode) => mode === 'first_applicable');
  return isInOrder ? 'in first_applicable voting only a weight of 0 matters' : undefined;
}
