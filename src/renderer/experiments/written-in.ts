import { Written } from '../../../engine/config/edit/written.ts';
import { Findings } from '../../../engine/config/toml/findings.ts';
import { parseToml, type TomlTable } from '../../../engine/config/toml/toml-tree.ts';

const NOTHING: TomlTable = { kind: 'table', at: {}, entries: new Map() };

/** A text that is not TOML says nothing. */
export function writtenIn(text: string): Written {
  return new Written(parseToml('', text, new Findings()) ?? NOTHING);
}

/** Whether two texts differ only in order, spelling and comments. */
export function saysTheSame(text: string, other: string): boolean {
  return contentOf(text) === contentOf(other);
}

function contentOf(text: string): string {
  return JSON.stringify(writtenIn(text).at([]), (_key, value: unknown) =>
    typeof value !== 'object' || value === null || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).sort(([one], [next]) => (one < next ? -1 : 1))),
  );
}
