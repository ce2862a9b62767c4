import type { Span } from '../../problems/diagnostic.ts';
import type { Place } from '../toml/findings.ts';
import type { TomlNode } from '../toml/toml-tree.ts';

/** The keys and list indexes that lead to a value, such as `['players', 0, 'bot']`. */
export type KeyPath = readonly (string | number)[];

export function startsWith(path: KeyPath, start: KeyPath): boolean {
  return start.every((part, depth) => path[depth] === part);
}

export function isSamePath(one: KeyPath, other: KeyPath): boolean {
  return one.length === other.length && startsWith(one, other);
}

/** The innermost key or value that begins where the span does: what a diagnostic is about. */
export function pathOfSpan(node: TomlNode, span: Span): KeyPath | undefined {
  const isThere = (at?: Place): boolean =>
    at?.span?.line === span.line && at.span.column === span.column;
  if (node.kind === 'scalar') return undefined;
  const children: [string | number, { node: TomlNode; keyAt?: Place }][] =
    node.kind === 'list' ? node.items.map((item, at) => [at, { node: item }]) : [...node.entries];
  for (const [part, child] of children) {
    const inner = pathOfSpan(child.node, span);
    if (inner || isThere(child.node.at) || isThere(child.keyAt)) return [part, ...(inner ?? [])];
  }
  return undefined;
}
