import { memberPathsOf } from '../../strategy/bot-spec.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import { FRAMEWORK_TYPES } from '../bot-keys.ts';
import { SWEEP_KEYS } from '../experiment-keys.ts';
import { TUNED } from '../experiment.ts';
import type { Scalar } from '../toml/keys.ts';
import { BASELINE } from '../read/read-lineup.ts';
import { asTomlKey } from '../wording.ts';
import { explainKey, type Explanation, explainStrategy, literalOf } from './explain.ts';
import { LooseTable } from './loose-table.ts';
import { scan, type Site } from './scan.ts';
import {
  botNamedNear,
  keysOf,
  type KnownKey,
  lookUp,
  settingsNear,
  type Surroundings,
} from './schema.ts';

export interface Suggestion {
  readonly kind: 'key' | 'heading' | 'value';
  readonly label: string;
  /** Takes the place of what is typed. */
  readonly text: string;
  /** A few words beside the label. */
  readonly note?: string;
  readonly explanation?: Explanation;
}

export interface Completion {
  /** The offsets of what a suggestion replaces. */
  readonly start: number;
  readonly end: number;
  /** All that may stand there, in the order of declaration. The editor narrows them down. */
  readonly suggestions: readonly Suggestion[];
}

export function complete(text: string, cursor: number, world: Surroundings): Completion {
  const { root, site } = scan(text, cursor);
  if (!site) return { start: cursor, end: cursor, suggestions: [] };
  const { role, start, end } = site;
  if (role === 'heading') return { start, end, suggestions: headingsUnder(root, start, world) };
  return { start, end, suggestions: role === 'key' ? keysAt(site, world) : valuesAt(site, world) };
}

const isTable = ({ kind }: KnownKey): boolean => kind === 'table' || kind === 'tables';

function isWrittenElsewhere(table: LooseTable, name: string, start: number): boolean {
  return (table.entries.get(name)?.start ?? start) !== start;
}

function headingOf(table: LooseTable, name: string, key: KnownKey): Suggestion {
  const path = [...table.path, name].map(asTomlKey).join('.');
  const label = key.kind === 'tables' ? `[[${path}]]` : `[${path}]`;
  return { kind: 'heading', label, text: label, explanation: explainKey(label, key) };
}

function headingsUnder(table: LooseTable, start: number, world: Surroundings): Suggestion[] {
  return Object.entries(keysOf(table, world))
    .filter(([, key]) => isTable(key))
    .flatMap(([name, key]) => {
      const isTaken = key.kind === 'table' && isWrittenElsewhere(table, name, start);
      const latest = table.tablesOf(name).findLast((one) => one.start < start);
      const inner = latest ?? (key.kind === 'table' && new LooseTable(start, table, name));
      return [
        ...(isTaken ? [] : [headingOf(table, name, key)]),
        ...(inner ? headingsUnder(inner, start, world) : []),
      ];
    });
}

function keysAt(site: Site, world: Surroundings): Suggestion[] {
  const { start, isAssigned, isInline } = site;
  let { table, leadingParts } = site;
  // A dot that leads nowhere, as after a half-typed id, is just a part of what is being typed.
  while (table.parent && leadingParts.length > 0 && !Object.keys(keysOf(table, world)).length) {
    [table, leadingParts] = [table.parent, leadingParts.slice(0, -1)];
  }
  const takesHeading = !isAssigned && !isInline && leadingParts.length === 0;
  return Object.entries(keysOf(table, world))
    .filter(([name, key]) => key.kind === 'tables' || !isWrittenElsewhere(table, name, start))
    .map(([name, key]): Suggestion => {
      if (isTable(key) && takesHeading) return headingOf(table, name, key);
      const label = [...leadingParts, name].join('.');
      const written = [...leadingParts, name].map(asTomlKey).join('.');
      const text = isAssigned ? written : `${written} = `;
      return { kind: 'key', label, text, note: noteOn(key), explanation: explainKey(label, key) };
    });
}

function usualValueOf(key: KnownKey): ParameterValue | undefined {
  return key.own ?? ('default' in key ? key.default : undefined);
}

function noteOn(key: KnownKey): string | undefined {
  const usual = usualValueOf(key);
  return usual === undefined || key.kind === 'range' ? undefined : literalOf(usual);
}

function suggest(value: ParameterValue, extras: Partial<Suggestion> = {}): Suggestion {
  return { kind: 'value', label: String(value), text: literalOf(value), ...extras };
}

function valuesAt({ role, table, name }: Site, world: Surroundings): Suggestion[] {
  const key = lookUp(keysOf(table, world), name);
  if (key === undefined || isTable(key)) return [];
  if (key.kind !== 'list') return valuesFor(key, table, world);
  // A list that declares no item holds values of the setting that `path` names.
  const item = key.item ?? lookUp(settingsNear(table, world), table.textOf('path') ?? '');
  const seatWords = key === SWEEP_KEYS.seats ? [TUNED, BASELINE].map((word) => suggest(word)) : [];
  const items = [...seatWords, ...(item ? valuesFor(item, table, world) : [])];
  return role === 'item' ? items : items.map((one) => ({ ...one, text: `[${one.text}]` }));
}

function valuesFor(key: KnownKey | Scalar, table: LooseTable, world: Surroundings): Suggestion[] {
  const usual = 'help' in key ? usualValueOf(key) : undefined;
  const note = 'own' in key && key.own !== undefined ? 'unchanged' : 'default';
  const among = (values: readonly ParameterValue[]): Suggestion[] =>
    values.map((value) => suggest(value, value === usual ? { note } : {}));
  switch (key.kind) {
    case 'boolean':
      return among([true, false]);
    case 'choice':
      return among(key.options);
    case 'bot':
      return among(world.botReferences());
    case 'panel':
      return among(world.panelReferences());
    case 'strategy':
      return [...world.strategies, ...FRAMEWORK_TYPES].map((one) =>
        suggest(one.type, { explanation: explainStrategy(one) }),
      );
    case 'member':
      return among(memberPathsOf(botNamedNear(table, world) ?? { strategies: [] }));
    case 'path':
      return Object.entries(settingsNear(table, world)).map(([path, setting]) =>
        suggest(path, { note: noteOn(setting), explanation: explainKey(path, setting) }),
      );
    default:
      return among(usual === undefined ? [] : [usual]);
  }
}
