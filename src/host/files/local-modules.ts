import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse, tokenizer, tokTypes, type Token } from 'acorn';
import type { Diagnostic } from '../../../engine/problems/diagnostic.ts';
import { readTextFile } from './text-files.ts';

const SCRIPT = /\.([cm]?js|m?ts)$/i;
export const MODULE_MEGABYTES = 64;
/** What stands before the name of a module that is loaded. */
const LOADING = /(^| )(from|import|import \(|require \()$/;

export const isTypeScript = (file: string): boolean => /\.m?ts$/i.test(file);

/**
 * The file, and those that it imports or requires by a relative path, at any depth. Packages and
 * names that are worked out as it runs are not followed.
 */
export function localModulesOf(entry: string): string[] {
  const files = new Set([entry]);
  for (const file of files) {
    for (const name of SCRIPT.test(file) ? scan(file).loaded : []) {
      const found = /^\.\.?\//.test(name) ? resolveFrom(file, name) : undefined;
      if (found !== undefined) files.add(found);
    }
  }
  return [...files];
}

/** Node does not say where a module's syntax error is. */
export function syntaxErrorIn(entry: string): Diagnostic | undefined {
  const scripts = localModulesOf(entry).filter((file) => SCRIPT.test(file) && !isTypeScript(file));
  return scripts.map((file) => scan(file).fault).find(Boolean);
}

function scan(file: string): { loaded: string[]; fault?: Diagnostic } {
  const text = readTextFile(file, MODULE_MEGABYTES);
  const loaded: string[] = [];
  let before = ['', ''];
  const onToken = ({ type, start, end }: Token): void => {
    const isName = type === tokTypes.string && LOADING.test(before.join(' '));
    if (isName) loaded.push(text.slice(start + 1, end - 1));
    before = [before[1], text.slice(start, end)];
  };
  try {
    const sourceType = file.endsWith('.cjs') ? 'commonjs' : 'module';
    const options = { ecmaVersion: 'latest', sourceType } as const;
    // TypeScript has JavaScript's tokens, but not its grammar.
    if (isTypeScript(file)) for (const token of tokenizer(text, options)) onToken(token);
    else parse(text, { ...options, onToken });
    return { loaded };
  } catch (error) {
    return { loaded, fault: syntaxFaultOf(file, error, 1) };
  }
}

/** From a parser's error, whose columns are so many short of ours. */
export function syntaxFaultOf(file: string, error: unknown, columnsShort: number): Diagnostic {
  const { message, loc } = error as SyntaxError & { loc?: { line: number; column: number } };
  const span = loc && { line: loc.line, column: loc.column + columnsShort };
  const cause = message.replace(/ \(\d+:\d+\)$/, '');
  return { severity: 'error', file, span, message: `syntax error: ${cause}` };
}

/** Undefined if there is no such file, which the program will say when it runs. */
function resolveFrom(file: string, name: string): string | undefined {
  try {
    // Node looks beside the file itself, not beside a link to it.
    return createRequire(realpathSync(file)).resolve(name);
  } catch {
    return undefined;
  }
}
