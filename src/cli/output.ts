import { fstatSync, writeFileSync } from 'node:fs';
import { visibleLine, visibleText } from '../../engine/problems/visible-text.ts';
import type { Table } from '../../engine/reports/tables.ts';
import { fileFaultOf } from '../host/files/text-files.ts';

const { stdout, stderr } = process;
const streamResult = stdout.write.bind(stdout);

/** Node's stream to a file takes a write that was cut short, as by a full disk, for a whole one. */
const goesToFile = fstatSync(stdout.fd).isFile();

/** Sends whatever else is written to standard output, such as a plug-in's log, to standard error. */
export function reserveOutputForResults(): void {
  stdout.write = (...args: unknown[]): boolean => {
    Reflect.apply(stderr.write, stderr, args);
    // A thread's output is piped here, and after `false` would wait for this stream to drain.
    return true;
  };
}

export function outputFailure(cause: unknown): Error {
  return new Error(`standard output is incomplete: ${fileFaultOf(cause)}`, { cause });
}

/** Standard output carries results only, so that `--json` and pipes stay clean. */
export function print(text: string): void {
  const line = `${visibleText(text)}\n`;
  try {
    if (goesToFile) writeFileSync(stdout.fd, line);
    else streamResult(line);
  } catch (error) {
    throw outputFailure(error);
  }
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** One value whose last field is a list too long for one string. Each item is on a line of its own. */
export function printJsonWithList<Item>(
  fields: object,
  name: string,
  items: readonly Item[],
  valueOf: (item: Item) => object,
): void {
  print(JSON.stringify({ ...fields, [name]: [] }, null, 2).replace(/\]\n\}$/, ''));
  items.forEach((item, at) =>
    print(`    ${JSON.stringify(valueOf(item))}${at < items.length - 1 ? ',' : ''}`),
  );
  print('  ]\n}');
}

/** With an empty line between them. What is empty or absent is left out. */
export function printParagraphs(parts: readonly (string | Table | false | undefined)[]): void {
  const texts = parts.map((part) =>
    typeof part === 'object' ? formatTable([part.header, ...part.rows], part.textColumns) : part,
  );
  print(texts.filter(Boolean).join('\n\n'));
}

/** Progress, warnings and errors. */
export function tell(text: string): void {
  stderr.write(`${visibleText(text)}\n`);
}

/** Aligns a header and rows in columns: the first `textColumns` to the left, the rest to the right. */
export function formatTable(cells: readonly (readonly string[])[], textColumns = 1): string {
  const rows = cells.map((row) => row.map(visibleLine));
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const align = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(align).join('  ').trimEnd()).join('\n');
}
