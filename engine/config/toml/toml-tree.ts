import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import { InputError } from '../../problems/diagnostic.ts';
import type { Findings, Located, Place } from './findings.ts';
import { LIMITS } from '../limits.ts';
import { explainSyntaxError, TOML_OPTIONS } from './syntax-errors.ts';

/** TOML in which every key and value knows its place. Tables are maps, so no key is special. */
export type TomlNode = TomlScalar | TomlList | TomlTable;

export interface TomlScalar {
  readonly kind: 'scalar';
  readonly at: Place;
  readonly value: AST.TOMLValue['value'];
  readonly source: string;
}

export interface TomlList {
  readonly kind: 'list';
  readonly at: Place;
  readonly items: TomlNode[];
}

export interface TomlTable {
  readonly kind: 'table';
  readonly at: Place;
  readonly entries: Map<string, TomlEntry>;
}

export interface TomlEntry {
  readonly node: TomlNode;
  readonly keyAt: Place;
  /** The whole of the dotted key that this entry's own key is a part of. */
  readonly dottedKey: Located<string>;
}

export function parseToml(file: string, text: string, findings: Findings): TomlTable | undefined {
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  try {
    return new TreeBuilder(file, source).build(parseTOML(source, TOML_OPTIONS));
  } catch (error) {
    if (error instanceof ParseError) {
      const { span, message, replacement } = explainSyntaxError(error, source);
      findings.error({ file, span }, message, replacement);
    } else if (error instanceof InputError) {
      for (const { span, message } of error.diagnostics) findings.error({ file, span }, message);
    } else if (error instanceof RangeError) {
      // The parser overflows the stack on very long tokens and very deep nesting.
      findings.error({ file, span: FILE_START }, 'a value is too long or nested too deeply');
    } else {
      throw error;
    }
    return undefined;
  }
}

const FILE_START = { line: 1, column: 1, endLine: 1, endColumn: 1 };

const emptyTable = (at: Place): TomlTable => ({ kind: 'table', at, entries: new Map() });

const nameOf = (part: AST.TOMLBare | AST.TOMLQuoted): string =>
  part.type === 'TOMLBare' ? part.name : part.value;

/** Relies on the parser, which has already refused keys that are defined twice. */
class TreeBuilder {
  readonly #file: string;
  readonly #source: string;

  constructor(file: string, source: string) {
    this.#file = file;
    this.#source = source;
  }

  build(program: AST.TOMLProgram): TomlTable {
    const root = emptyTable({ file: this.#file, span: FILE_START });
    for (const item of program.body[0].body) {
      if (item.type === 'TOMLKeyValue') this.#assign(root, [item], 0);
      else this.#assign(this.#open(root, item), item.body, item.resolvedKey.length);
    }
    return root;
  }

  #open(root: TomlTable, { key, kind, resolvedKey }: AST.TOMLTable): TomlTable {
    this.#checkDepth(key, resolvedKey.length);
    const at = this.#placeOf(key);
    const fresh: TomlNode = kind === 'array' ? { kind: 'list', at, items: [] } : emptyTable(at);
    const node = this.#reach(root, key, fresh);
    if (node.kind === 'list') node.items.push(emptyTable(at));
    return this.#currentTable(node);
  }

  #assign(table: TomlTable, pairs: readonly AST.TOMLKeyValue[], depth: number): TomlTable {
    for (const { key, value } of pairs) {
      this.#reach(table, key, this.#convert(value, depth + key.keys.length));
    }
    return table;
  }

  /** The node at a dotted key, which is `fresh` unless the key already has one. */
  #reach(from: TomlTable, key: AST.TOMLKey, fresh: TomlNode): TomlNode {
    const dottedKey = { value: key.keys.map(nameOf).join('.'), at: this.#placeOf(key) };
    let node: TomlNode = from;
    for (const part of key.keys) {
      const { entries } = this.#currentTable(node);
      const keyAt = this.#placeOf(part);
      const entry: TomlEntry = entries.get(nameOf(part)) ?? {
        node: part === key.keys.at(-1) ? fresh : emptyTable(keyAt),
        keyAt,
        dottedKey,
      };
      entries.set(nameOf(part), entry);
      node = entry.node;
    }
    return node;
  }

  /** Keys under a `[[list]]` go to its latest table. */
  #currentTable(node: TomlNode): TomlTable {
    const table = node.kind === 'list' ? node.items.at(-1) : node;
    if (table?.kind === 'table') return table;
    throw faultAt(node.at, 'this value is used as a table further down');
  }

  #convert(node: AST.TOMLContentNode, depth: number): TomlNode {
    this.#checkDepth(node, depth);
    const at = this.#placeOf(node);
    switch (node.type) {
      case 'TOMLValue':
        return { kind: 'scalar', at, value: node.value, source: this.#source.slice(...node.range) };
      case 'TOMLArray':
        return {
          kind: 'list',
          at,
          items: node.elements.map((one) => this.#convert(one, depth + 1)),
        };
      case 'TOMLInlineTable':
        return this.#assign(emptyTable(at), node.body, depth);
    }
  }

  #checkDepth(node: AST.TOMLNode, depth: number): void {
    if (depth <= LIMITS.tomlDepth) return;
    const message = `tables and lists are nested deeper than the limit of ${LIMITS.tomlDepth}`;
    throw faultAt(this.#placeOf(node), message);
  }

  #placeOf({ loc: { start, end } }: AST.TOMLNode): Place {
    const span = {
      line: start.line,
      column: start.column + 1,
      endLine: end.line,
      endColumn: end.column + 1,
    };
    return { file: this.#file, span };
  }
}

function faultAt(at: Place, message: string): InputError {
  return new InputError([{ severity: 'error', message, ...at }]);
}
