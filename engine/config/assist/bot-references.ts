import { type Edit, editToml } from '../edit/edit-toml.ts';
import type { KeyPath } from '../edit/key-path.ts';
import { Findings } from '../toml/findings.ts';
import { isTableKey, type Key, type Keys, spellingsOf } from '../toml/keys.ts';
import { parseToml, type TomlNode } from '../toml/toml-tree.ts';
import { FILE_KEYS } from './schema.ts';

interface Reference {
  readonly path: KeyPath;
  /** A bundled bot's name, or a file's path. */
  readonly written: string;
}

/** The bots and panels that a file of any kind names, even if it has faults. Text that is not TOML names none. */
export function botReferencesIn(text: string): string[] {
  return [...new Set(referencesIn(text).map(({ written }) => written))];
}

/** Replaces each reference for which `change` gives another, and leaves all else as it is written. */
export function withBotReferences(
  text: string,
  change: (written: string) => string | undefined,
): string {
  const edits = referencesIn(text).flatMap(({ path, written }): Edit[] => {
    const changed = change(written) ?? written;
    return changed === written ? [] : [[path, changed]];
  });
  return edits.length === 0 ? text : editToml(text, edits);
}

function referencesIn(text: string): Reference[] {
  const root = parseToml('', text, new Findings());
  return root ? Object.values(FILE_KEYS).flatMap((keys) => inTable(root, keys, [])) : [];
}

function inTable(node: TomlNode, keys: Keys, path: KeyPath): Reference[] {
  if (node.kind !== 'table') return [];
  const spellings = spellingsOf(keys);
  return [...node.entries].flatMap(([spelling, entry]) => {
    const name = spellings.get(spelling);
    return name === undefined ? [] : inValue(entry.node, keys[name], [...path, spelling]);
  });
}

function inValue(node: TomlNode, key: Key, path: KeyPath): Reference[] {
  if (node.kind === 'list')
    return node.items.flatMap((one, at) => inValue(one, key, [...path, at]));
  if (isTableKey(key)) return inTable(node, key.keys ?? {}, path);
  const kind = (key.kind === 'list' ? key.item : key)?.kind;
  const written = node.kind === 'scalar' ? node.value : undefined;
  return (kind === 'bot' || kind === 'panel') && typeof written === 'string'
    ? [{ path, written }]
    : [];
}
