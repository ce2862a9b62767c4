import type { BotSpec, GroupSpec, StrategySpec } from '../../strategy/bot-spec.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import { MODULAR, type StrategyDescription } from '../../strategy/registry.ts';
import { SERVED } from '../../strategy/served-spec.ts';
import {
  BOT_KEYS,
  GROUP_SETTINGS,
  OVERRIDES_KEY,
  PLACEMENT_KEYS,
  SERVED_KEYS,
  STRATEGY_KEYS,
} from '../bot-keys.ts';
import { configKindOf, type ConfigKind } from '../config-kind.ts';
import { SIMULATION_FILE_KEYS, SWEEP_FILE_KEYS } from '../experiment-keys.ts';
import { SPOT_FILE_KEYS } from '../spot-keys.ts';
import { SPOT_TEST_FILE_KEYS } from '../spot-test-keys.ts';
import { PANEL_FILE_KEYS } from '../panel-keys.ts';
import { listSettings } from '../settings.ts';
import { spellingsOf, type Key, type Keys } from '../toml/keys.ts';
import { TRAINING_FILE_KEYS } from '../training-keys.ts';
import type { LooseTable } from './loose-table.ts';

/** What the language services must be told about the world outside the text. */
export interface Surroundings {
  /** What its folder says that the file is. */
  readonly expectedKind: ConfigKind | undefined;
  readonly strategies: readonly StrategyDescription[];
  /** Bundled names and paths, as this file would write them. */
  botReferences(): readonly string[];
  panelReferences(): readonly string[];
  /** Undefined if it is missing or has faults. */
  botAt(reference: string): BotSpec | undefined;
}

/** For a setting of a bot that another file defines, `own` is its value there. */
export type KnownKey = Key & { readonly own?: ParameterValue };
export type KnownKeys = Readonly<Record<string, KnownKey>>;

export const FILE_KEYS: Readonly<Record<ConfigKind, Keys>> = {
  bot: BOT_KEYS,
  simulation: SIMULATION_FILE_KEYS,
  sweep: SWEEP_FILE_KEYS,
  panel: PANEL_FILE_KEYS,
  spot: SPOT_FILE_KEYS,
  training: TRAINING_FILE_KEYS,
  test: SPOT_TEST_FILE_KEYS,
};

/** The keys that a table may hold, given where it stands and what is written around it. */
export function keysOf(table: LooseTable, world: Surroundings): KnownKeys {
  const { parent, name } = table;
  if (!parent) return fileKeysOf(table, world);
  const outer = keysOf(parent, world);
  const key = lookUp(outer, name);
  if (key === undefined) return keysUnder(`${name}.`, outer);
  if (key === OVERRIDES_KEY) return settingsNear(parent, world);
  if (key === STRATEGY_KEYS.params) {
    return world.strategies.find(({ type }) => type === parent.textOf('type'))?.parameters ?? {};
  }
  if (key === BOT_KEYS.strategies || key === STRATEGY_KEYS.strategies) return strategyKeysOf(table);
  return ('keys' in key && key.keys) || {};
}

/** Accepts aliases too. */
export function lookUp(keys: KnownKeys, spelling: string): KnownKey | undefined {
  const name = spellingsOf(keys).get(spelling);
  return name === undefined ? undefined : keys[name];
}

/** The bot that paths in this table lead into, if another file defines it. */
export function botNamedNear(table: LooseTable, world: Surroundings): BotSpec | undefined {
  const reference = table.textOf('extends') ?? table.textOf('bot');
  if (reference !== undefined) return world.botAt(reference);
  return table.parent && botNamedNear(table.parent, world);
}

/** Every path that an override or a sweep in this table may name, as if each were a key. */
export function settingsNear(table: LooseTable, world: Surroundings): KnownKeys {
  const named = botNamedNear(table, world);
  if (!named && !table.entries.has('strategies')) return {};
  const keysIn = (group: GroupSpec): KnownKeys =>
    Object.fromEntries(
      listSettings(group, world.strategies).map(({ path, prefix, declaration, value }) => {
        const aliases = declaration.aliases?.map((alias) => prefix + alias);
        return [path, { ...declaration, aliases, own: group === named ? value : undefined }];
      }),
    );
  if (!named) return keysIn(shapeOf(table));
  const gone = table.tablesOf('strategies').flatMap((one) => one.textOf('replace') ?? []);
  const isKept = ([path]: [string, KnownKey]): boolean =>
    !gone.some((member) => path.startsWith(`${member}.`));
  const { voting, ...added } = keysIn(shapeOf(table));
  return { voting, ...added, ...Object.fromEntries(Object.entries(keysIn(named)).filter(isKept)) };
}

function idOf(strategy: LooseTable): string {
  const replaced = strategy.textOf('replace')?.split('.').at(-1);
  return strategy.textOf('id') ?? replaced ?? strategy.textOf('type') ?? '';
}

/** From the group that writes it. A variant can place a strategy inside one of the other bot's. */
export function pathOf(strategy: LooseTable): string {
  const place = Object.keys(PLACEMENT_KEYS).flatMap((key) => strategy.textOf(key) ?? []);
  return [...(place.at(0)?.split('.').slice(0, -1) ?? []), idOf(strategy)].join('.');
}

/** The ids and types that the text gives, with every setting at its default. */
function shapeOf(group: LooseTable): GroupSpec {
  const strategies = group.tablesOf('strategies').map((table): StrategySpec => {
    const member = { id: pathOf(table), weight: 1, foldIsNotApplicable: false };
    const type = table.textOf('type') ?? '';
    return type === MODULAR
      ? { ...member, type, ...shapeOf(table) }
      : { ...member, type, params: {} };
  });
  return { voting: GROUP_SETTINGS.voting.default, strategies };
}

function fileKeysOf(root: LooseTable, { expectedKind }: Surroundings): Keys {
  const fits = (kind: ConfigKind): boolean =>
    [...root.entries.keys()].every((name) => Object.hasOwn(FILE_KEYS[kind], name));
  const kind =
    expectedKind && fits(expectedKind) ? expectedKind : (configKindOf(root) ?? expectedKind);
  if (kind === 'bot') return botKeysOf(root);
  return kind ? FILE_KEYS[kind] : { ...BOT_KEYS, ...SIMULATION_FILE_KEYS, ...SWEEP_FILE_KEYS };
}

function botKeysOf({ entries }: LooseTable): Keys {
  const { external, name, overrides, remove, ...assembled } = BOT_KEYS;
  if (entries.has('external')) return { name, external, overrides };
  if (entries.has('extends')) return { name, ...assembled, remove, overrides };
  return entries.has('strategies') ? { name, ...assembled, overrides } : BOT_KEYS;
}

function strategyKeysOf(strategy: LooseTable): Keys {
  const { params, voting, strategies, before, after, replace, keep_params, ...always } =
    STRATEGY_KEYS;
  const placing: Keys = strategy.parent?.entries.has('extends')
    ? { before, after, replace, keep_params }
    : {};
  if (strategy.textOf('type') === SERVED) {
    const isOffered = (name: string): boolean => !(name in PLACEMENT_KEYS) || name in placing;
    return Object.fromEntries(Object.entries(SERVED_KEYS).filter(([name]) => isOffered(name)));
  }
  const common = { ...always, ...placing };
  const isModular = strategy.textOf('type') === MODULAR;
  return isModular ? { ...common, voting, strategies } : { ...common, params };
}

/** `[overrides.postflop]` holds what follows `postflop.` in each path. */
function keysUnder(prefix: string, keys: KnownKeys): KnownKeys {
  const rest = (path: string): string => path.slice(prefix.length);
  return Object.fromEntries(
    Object.entries(keys)
      .filter(([path]) => path.startsWith(prefix))
      .map(([path, key]) => [rest(path), { ...key, aliases: key.aliases?.map(rest) }]),
  );
}
