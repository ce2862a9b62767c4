import type { TomlNode } from '../toml/toml-tree.ts';
import type { KeyPath } from './key-path.ts';
import { isEntries, isList, type TomlEntries, type TomlValue } from './toml-text.ts';

/** What a file says, valid or not, for a form to show. A value of the wrong shape reads as empty. */
export class Written {
  readonly #root: TomlValue;

  constructor(root: TomlNode) {
    this.#root = plainValueOf(root);
  }

  at(path: KeyPath): TomlValue | undefined {
    return path.reduce<TomlValue | undefined>((value, part) => {
      if (value === undefined) return undefined;
      if (typeof part === 'number') return isList(value) ? value[part] : undefined;
      return isEntries(value) && Object.hasOwn(value, part) ? value[part] : undefined;
    }, this.#root);
  }

  has(path: KeyPath): boolean {
    return this.at(path) !== undefined;
  }

  number(path: KeyPath): number | undefined {
    const value = this.at(path);
    return typeof value === 'number' ? value : undefined;
  }

  text(path: KeyPath): string | undefined {
    const value = this.at(path);
    return typeof value === 'string' ? value : undefined;
  }

  list(path: KeyPath): readonly TomlValue[] {
    const value = this.at(path);
    return value !== undefined && isList(value) ? value : [];
  }

  entries(path: KeyPath): TomlEntries {
    const value = this.at(path);
    return value !== undefined && isEntries(value) ? value : {};
  }

  itemPaths(path: KeyPath): KeyPath[] {
    return this.list(path).map((_, index) => [...path, index]);
  }

  /** Of every value in a table and in the tables inside it. */
  leafPaths(path: KeyPath): KeyPath[] {
    return Object.entries(this.entries(path)).flatMap(([key, value]) =>
      isEntries(value) ? this.leafPaths([...path, key]) : [[...path, key]],
    );
  }
}

function plainValueOf(node: TomlNode): TomlValue {
  if (node.kind === 'list') return node.items.map(plainValueOf);
  if (node.kind === 'scalar') return typeof node.value === 'object' ? node.source : node.value;
  return Object.fromEntries([...node.entries].map(([key, one]) => [key, plainValueOf(one.node)]));
}
