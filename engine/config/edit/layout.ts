import { type AST, parseTOML } from 'toml-eslint-parser';
import { TOML_OPTIONS } from '../toml/syntax-errors.ts';
import type { KeyPath } from './key-path.ts';

export type Range = readonly [start: number, end: number];

/** A `key = value`, or an item of a list. */
export interface Member {
  readonly path: KeyPath;
  /** With its key, if it has one. */
  readonly range: Range;
  readonly value: AST.TOMLContentNode;
}

/** What holds members: the top of the file, the lines under a heading, or brackets. */
export interface Holder {
  readonly kind: 'top' | 'section' | 'brackets';
  readonly path: KeyPath;
  readonly range: Range;
  readonly members: readonly Member[];
}

/** Where everything stands in a text. Making one throws if the text is not TOML. */
export class Layout {
  readonly text: string;
  readonly newline: string;
  /** In the order in which they begin, and so the top first. */
  readonly holders: Holder[] = [];
  readonly #comments: readonly Range[];

  constructor(text: string) {
    this.text = text;
    this.newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    // Both replacements keep every offset.
    const source = text.replace(/^\uFEFF/, ' ').replace(/\r(?!\n)/g, '\n');
    const { body, comments } = parseTOML(source, TOML_OPTIONS);
    this.#comments = comments.map(({ range }) => range);
    const pairs = body[0].body.filter((item) => item.type === 'TOMLKeyValue');
    this.#add({ kind: 'top', path: [], range: [0, 0], members: membersOf([], pairs) });
    for (const table of body[0].body.filter((item) => item.type === 'TOMLTable')) {
      const { resolvedKey: path, range } = table;
      this.#add({ kind: 'section', path, range, members: membersOf(path, table.body) });
    }
  }

  commentsIn([start, end]: Range): Range[] {
    return this.#comments.filter(([at]) => at >= start && at < end);
  }

  lineStart(offset: number): number {
    let start = offset;
    while (start > 0 && !'\r\n\uFEFF'.includes(this.text[start - 1])) start--;
    return start;
  }

  /** Before the line break. */
  lineEnd(offset: number): number {
    return offset + this.text.slice(offset).search(/[\r\n]|$/);
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset), offset))?.[0] ?? '';
  }

  replace([start, end]: Range, replacement: string): string {
    return this.text.slice(0, start) + replacement + this.text.slice(end);
  }

  #add(holder: Holder): void {
    this.holders.push(holder);
    for (const { path, value } of holder.members) {
      if (value.type === 'TOMLValue') continue;
      const members =
        value.type === 'TOMLInlineTable'
          ? membersOf(path, value.body)
          : value.elements.map((one, at) => ({
              path: [...path, at],
              range: one.range,
              value: one,
            }));
      this.#add({ kind: 'brackets', path, range: value.range, members });
    }
  }
}

function membersOf(holder: KeyPath, pairs: readonly AST.TOMLKeyValue[]): Member[] {
  return pairs.map(({ key, range, value }) => {
    const names = key.keys.map((part) => (part.type === 'TOMLBare' ? part.name : part.value));
    return { path: [...holder, ...names], range, value };
  });
}
