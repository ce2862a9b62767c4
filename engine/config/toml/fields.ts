import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import type { Findings, Located, Place } from './findings.ts';
import { type Key, type Keys, type ScalarValue, spellingsOf } from './keys.ts';
import { describeNode, readScalar } from './scalars.ts';
import type { TomlEntry, TomlNode, TomlTable } from './toml-tree.ts';
import { asTomlKey, eitherOf, quoted } from '../wording.ts';

type FieldValue<Declared extends Key> = Declared extends { kind: 'table' }
  ? TomlTable
  : Declared extends { kind: 'tables' }
    ? readonly TomlTable[]
    : Declared extends { kind: 'list' }
      ? Declared extends { item: infer Item }
        ? readonly Located<ScalarValue<Item>>[]
        : readonly TomlNode[]
      : ScalarValue<Declared>;

interface Section<Declared extends Keys> {
  readonly keys: Declared;
  /** What messages call it, such as `[game]`. */
  readonly title: string;
  /** Keys that users put here by mistake, by where they belong. */
  readonly neighbours?: Readonly<Record<string, Keys>>;
}

/** With more keys than this, listing them would bury the message. */
const MOST_KEYS_LISTED = 15;

/** A table read against its declared keys. Making one reports each unknown, missing or bad key. */
export class Fields<Declared extends Keys> {
  readonly #table: TomlTable;
  readonly #keys: Declared;
  readonly #findings: Findings;
  readonly #written = new Map<string, TomlEntry>();
  readonly #values = new Map<string, unknown>();

  constructor(table: TomlTable, section: Section<Declared>, findings: Findings) {
    this.#table = table;
    this.#keys = section.keys;
    this.#findings = findings;
    const spellings = spellingsOf(section.keys);
    for (const [spelling, entry] of table.entries) {
      const name = spellings.get(spelling);
      if (name !== undefined) this.#read(name, entry);
    }
    for (const [spelling, entry] of table.entries) {
      if (!spellings.has(spelling)) this.#refuse(spelling, entry, section);
    }
    for (const [name, { required }] of Object.entries(section.keys)) {
      if (required && !this.has(name)) findings.error(table.at, `${section.title} needs "${name}"`);
    }
  }

  /** Whether it is written, even if wrongly or misspelt, so that one fault does not cause more. */
  has(name: keyof Declared & string): boolean {
    return this.#written.has(name);
  }

  /** Its default when it is not written. Undefined when it has none, or is at fault. */
  get<Name extends keyof Declared & string>(name: Name): FieldValue<Declared[Name]> | undefined {
    const key: Key = this.#keys[name];
    const fallback = 'default' in key ? key.default : undefined;
    return (this.has(name) ? this.#values.get(name) : fallback) as FieldValue<Declared[Name]>;
  }

  located<Name extends keyof Declared & string>(
    name: Name,
  ): Located<FieldValue<Declared[Name]>> | undefined {
    const value = this.get(name);
    return value === undefined ? undefined : { value, at: this.at(name) };
  }

  /** The place of the first of these values that is written, or else of the table. */
  at(...names: (keyof Declared & string)[]): Place {
    const entries = names.flatMap((name) => this.#written.get(name) ?? []);
    return entries.at(0)?.node.at ?? this.#table.at;
  }

  /** Reports the key if it is written: the others leave it no meaning. */
  forbid(name: keyof Declared & string, reason: string): void {
    const entry = this.#table.entries.get(name);
    if (entry !== undefined) this.#findings.error(entry.keyAt, `"${name}" ${reason}`);
  }

  #read(name: string, entry: TomlEntry): void {
    if (this.has(name)) {
      this.#findings.error(entry.keyAt, `"${name}" is already set under another spelling`);
      return;
    }
    this.#written.set(name, entry);
    this.#values.set(name, readValue(entry.node, this.#keys[name], `"${name}"`, this.#findings));
  }

  #refuse(
    spelling: string,
    entry: TomlEntry,
    { keys, title, neighbours = {} }: Section<Keys>,
  ): void {
    const complaint = `unknown key ${quoted(spelling)} in ${title}`;
    const home = Object.keys(neighbours).find((one) => spellingsOf(neighbours[one]).has(spelling));
    if (home !== undefined) {
      this.#findings.error(entry.keyAt, `${complaint}; it belongs ${home}`);
      return;
    }
    const names = Object.keys(keys);
    const nearest = nearestName(spelling, names);
    if (nearest === undefined) {
      const isListed = names.length > 0 && names.length <= MOST_KEYS_LISTED;
      this.#findings.error(entry.keyAt, complaint + (isListed ? `; use ${eitherOf(names)}` : ''));
      return;
    }
    this.#findings.error(entry.keyAt, complaint + didYouMean(nearest), asTomlKey(nearest));
    if (!this.has(nearest)) this.#written.set(nearest, entry);
  }
}

function readValue(node: TomlNode, key: Key, subject: string, findings: Findings): unknown {
  const refuse = (expected: string, found = describeNode(node)): undefined => {
    findings.error(node.at, `${subject} must be ${expected}, not ${found}`);
    return undefined;
  };
  switch (key.kind) {
    case 'table':
      return node.kind === 'table' ? node : refuse('a table, headed in [single brackets]');
    case 'tables':
      if (node.kind !== 'list' || node.items.some(({ kind }) => kind !== 'table')) {
        return refuse('tables, each headed in [[double brackets]]');
      }
      return node.items.length > 0 ? node.items : refuse('one table or more', 'an empty list');
    case 'list': {
      const { item } = key;
      if (node.kind !== 'list') {
        if (!key.orOne || !item) return refuse('a list in [square brackets]');
        const value = readScalar(node, item, subject, findings);
        return value === undefined ? undefined : [{ value, at: node.at }];
      }
      if (item === undefined) return node.items;
      const items = node.items.map((one) => ({
        value: readScalar(one, item, `each of ${subject}`, findings),
        at: one.at,
      }));
      return items.every(({ value }) => value !== undefined) ? items : undefined;
    }
    default:
      return readScalar(node, key, subject, findings);
  }
}
