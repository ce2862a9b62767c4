import { isModular, type BotSpec, type GroupSpec } from '../../strategy/bot-spec.ts';
import { EXTERNAL } from '../../strategy/external-program.ts';
import type { Panel, Simulation, Sweep } from '../experiment.ts';
import { findSetting, listSettings, type Setting } from '../settings.ts';
import { literalOf } from './explain.ts';
import type { LooseTable } from './loose-table.ts';
import { scan } from './scan.ts';
import { botNamedNear, pathOf, type Surroundings } from './schema.ts';

export interface OutlineSetting {
  readonly name: string;
  readonly value: string;
  /** `set` beside its strategy, `overridden` or `swept` here, or `inherited` from another file. */
  readonly origin: 'set' | 'overridden' | 'swept' | 'inherited';
  /** What it would be without this file's line; for an inherited one, the default. */
  readonly otherwise: string;
  /** Its offset, if this file writes it. */
  readonly start?: number;
}

/** A bot, or one of its strategies. */
export interface OutlineNode {
  readonly name: string;
  /** A strategy's type, or a bot's voting mode. */
  readonly detail: string;
  readonly start?: number;
  /** Those that this file writes, and any other that is not at its default. */
  readonly settings: readonly OutlineSetting[];
  readonly members: readonly OutlineNode[];
}

/** The bot that a file without faults assembles, or the bot that it sweeps, or its players. */
export function outline(
  text: string,
  resolved: BotSpec | Simulation | Pick<Sweep, 'bot'> | Panel,
  world: Surroundings,
): OutlineNode[] {
  const { root } = scan(text);
  if ('strategies' in resolved) return [outlineBot(resolved, root, world)];
  if ('bot' in resolved) {
    return root.tablesOf('sweep').map((table) => outlineBot(resolved.bot, table, world));
  }
  if ('tables' in resolved) return [];
  const players = root.tablesOf('players');
  return resolved.players.flatMap(({ name, bot }, index) =>
    index < players.length ? outlineBot({ ...bot, name }, players[index], world) : [],
  );
}

type Written = readonly [path: string, origin: OutlineSetting['origin'], start: number];

/** Each key under a table, by its dotted path. */
function pathsIn(table: LooseTable, prefix: string, origin: Written[1]): Written[] {
  return [...table.entries].flatMap(([name, { start, tables }]): Written[] =>
    tables.length > 0
      ? tables.flatMap((inner) => pathsIn(inner, `${prefix}${name}.`, origin))
      : [[prefix + name, origin, start]],
  );
}

function setIn(group: LooseTable, prefix: string): Written[] {
  return [
    ...[...group.entries].map(([name, { start }]): Written => [prefix + name, 'set', start]),
    ...group.tablesOf('params').flatMap((params) => pathsIn(params, prefix, 'set')),
    ...group.tablesOf(EXTERNAL).flatMap((one) => setIn(one, `${EXTERNAL}.`)),
    ...group.tablesOf('strategies').flatMap((one) => setIn(one, `${prefix}${pathOf(one)}.`)),
  ];
}

/** The tables of the strategies that a file writes, by the prefix of their paths. */
function strategiesIn(group: LooseTable, prefix = ''): [string, LooseTable][] {
  return group.tablesOf('strategies').flatMap((one) => {
    const inner = `${prefix}${pathOf(one)}.`;
    return [[inner, one], ...strategiesIn(one, inner)];
  });
}

function outlineBot(bot: BotSpec, holder: LooseTable, world: Surroundings): OutlineNode {
  const settings = listSettings(bot, world.strategies);
  const base = botNamedNear(holder, world);
  const baseSettings = base ? listSettings(base, world.strategies) : [];
  const written = [
    ...setIn(holder, ''),
    ...holder.tablesOf('overrides').flatMap((table) => pathsIn(table, '', 'overridden')),
    ...holder
      .tablesOf('parameters')
      .map((one): Written => [one.textOf('path') ?? '', 'swept', one.start]),
  ];
  const writings = new Map(written.map((one) => [findSetting(settings, one[0]), one]));

  const describe = (setting: Setting): OutlineSetting[] => {
    const { name, path, value, declaration } = setting;
    const [, origin = 'inherited', start] = writings.get(setting) ?? [];
    if (origin === 'inherited' && value === declaration.default) return [];
    const inBase = origin === 'inherited' ? undefined : findSetting(baseSettings, path)?.value;
    const otherwise = literalOf(inBase ?? declaration.default);
    return [{ name, value: literalOf(value), origin, otherwise, start }];
  };
  const settingsUnder = (prefix: string): OutlineSetting[] =>
    settings.filter((one) => one.prefix === prefix).flatMap(describe);
  const tables = new Map(strategiesIn(holder));
  const membersOf = (group: GroupSpec, prefix: string): OutlineNode[] =>
    group.strategies.map((member) => {
      const inner = `${prefix}${member.id}.`;
      return {
        name: member.id,
        detail: member.type,
        start: tables.get(inner)?.start,
        settings: settingsUnder(inner),
        members: isModular(member) ? membersOf(member, inner) : [],
      };
    });

  return {
    name: bot.name,
    detail: bot.voting,
    start: holder.start,
    settings: settingsUnder(''),
    members: membersOf(bot, ''),
  };
}
