import { ParseError, parseTOML } from 'toml-eslint-parser';
import type { Span } from '../../problems/diagnostic.ts';
import { shortened } from '../wording.ts';

interface Explanation {
  readonly span: Span;
  readonly message: string;
  readonly replacement?: string;
}

/** A common way to mistype a value: what is wrong with it, and how it should have been written. */
interface Slip {
  readonly pattern: RegExp;
  readonly cause: string;
  readonly mend: (typed: string) => string;
}

const SLIPS: readonly Slip[] = [
  {
    pattern: /^[+-]?[1-9]\d{0,2}(?:[, ]\d{3})+$/,
    cause: 'digits are grouped with "_", and decimals follow a point',
    mend: (typed) => typed.replace(/[, ]/g, '_'),
  },
  {
    pattern: /^[+-]?\d+,\d+$/,
    cause: 'a number takes a decimal point, not a comma',
    mend: (typed) => typed.replace(',', '.'),
  },
  {
    pattern: /^[+-]?\.\d+$/,
    cause: 'a number needs a digit before its point',
    mend: (typed) => typed.replace('.', '0.'),
  },
  {
    pattern: /^(?:true|false)$/i,
    cause: 'true and false are lower case',
    mend: (typed) => typed.toLowerCase(),
  },
  {
    pattern: /^[“”„‘’][^"]*[“”‘’]$/,
    cause: 'text needs straight quotes',
    mend: (typed) => JSON.stringify(typed.slice(1, -1)),
  },
  {
    pattern: /^"[^"]*\.toml"$/,
    cause: 'a backslash in quotes starts an escape',
    mend: (typed) => typed.replace(/\\+/g, '/'),
  },
  {
    pattern: /^[\p{L}_][^"'=]*$/u,
    cause: 'text needs quotes',
    mend: (typed) => JSON.stringify(typed),
  },
];

/** The parser's messages that speak of its own workings, in a user's words. */
const REWORDINGS: readonly (readonly [start: string, message: string])[] = [
  ['Unterminated string', 'the closing quote is missing'],
  ['Unterminated table-key', 'the heading lacks its closing "]"'],
  ['Unterminated array', 'a list lacks its closing "]"'],
  ['Unterminated inline table', 'a table lacks its closing "}"'],
  ['Empty bare keys', 'a key is missing'],
  ['Must be a newline', 'the line should end here'],
  ['Expected equal', 'expected "=" after the key'],
  ['Unspecified values', 'a value is missing after "="'],
  ['Expected comma', 'expected a comma or a closing bracket'],
  ['Defining a key multiple times', 'this key is already defined'],
];

/** No slip is this long, and the bound keeps the patterns quick on any input. */
const LONGEST_SLIP_LINE = 500;

/** How a line starts that cannot go on from the one before: as a heading, as a key, or not at all. */
const FRESH_START = /^(?:\[\[?[A-Za-z_]|[\w."'-]+ *=|#|$)/;

export const TOML_OPTIONS = { tomlVersion: '1.1' } as const;

export function explainSyntaxError(noticed: ParseError, source: string): Explanation {
  const lines = source.split('\n');
  const error = unfinishedLineBefore(noticed, lines) ?? noticed;
  const line = error.lineNumber;
  const text = lines[line - 1] ?? '';
  const spanOf = (start: number, length: number): Span => ({
    line,
    column: start + 1,
    endLine: line,
    endColumn: start + length + 1,
  });

  const assignment = /^([^=#]+=\s*)([^#]*)/.exec(text.length > LONGEST_SLIP_LINE ? '' : text);
  if (assignment !== null && error.column >= assignment[1].length) {
    const typed = assignment[2].trimEnd();
    const slip = SLIPS.find(({ pattern, mend }) => pattern.test(typed) && mend(typed) !== typed);
    if (slip !== undefined) {
      const replacement = slip.mend(typed);
      const message = `${slip.cause}: write ${shortened(replacement)} for ${shortened(typed)}`;
      return { span: spanOf(assignment[1].length, typed.length), message, replacement };
    }
  }
  const column = Math.max(0, error.column);
  return { span: spanOf(column, 1), message: `invalid TOML: ${causeOf(error, text, column)}` };
}

/** The parser notices that a line was left unfinished only at the start of the next one. */
function unfinishedLineBefore(
  { lineNumber, column }: ParseError,
  lines: readonly string[],
): ParseError | undefined {
  const text = lines[lineNumber - 1] ?? '';
  if (!/^\s*\[{0,2}$/.test(text.slice(0, column)) && !text.trim().startsWith('#')) return undefined;
  if (!FRESH_START.test(text.trim())) return undefined;
  const before = lines.slice(0, lineNumber - 1);
  const last = before.findLastIndex((line) => !/^\s*(?:#|$)/.test(line));
  try {
    parseTOML(before.slice(0, last + 1).join('\n'), TOML_OPTIONS);
  } catch (error) {
    // A key can go on from the line before in an inline table, where a comma may be all it lacks.
    if (error instanceof ParseError && !error.message.includes('inline table')) return error;
  }
  return undefined;
}

function causeOf({ message }: ParseError, text: string, column: number): string {
  const character = text.at(column);
  if (character === '\u00A0') return 'this is a no-break space; type an ordinary one';
  if (character === '%') return 'a number takes no "%" sign';
  if (/^Unexpected (character|token)/.test(message) && character !== undefined) {
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `unexpected character ${/[!-~]/.test(character) ? JSON.stringify(character) : `U+${code}`}`;
  }
  // The parser says the same after an "=" as where a list's next item should be.
  const isInList = message.startsWith('Unspecified') && /[,[]$/.test(text.split('#')[0].trimEnd());
  const said = isInList ? 'Unterminated array' : message;
  const rewording = REWORDINGS.find(([start]) => said.startsWith(start));
  return rewording?.[1] ?? message[0].toLowerCase() + message.slice(1);
}
