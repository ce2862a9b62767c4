import { findNodeAtLocation, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { z } from 'zod';
import { eitherOf, quoted, shortened } from '../../config/wording.ts';
import { InputError, type Span } from '../../problems/diagnostic.ts';

type Path = readonly (string | number)[];

export interface JsonFault {
  readonly path: Path;
  readonly message: string;
}

const MOST_FAULTS = 10;

/** Faults in a JSON value, each named by its field: `hand.players[1].stack: must be …`. */
export class FieldError extends InputError {
  readonly faults: readonly JsonFault[];

  constructor(...faults: readonly JsonFault[]) {
    super(faults.map((fault) => ({ severity: 'error', message: describe(fault) })));
    this.faults = faults;
  }
}

function describe({ path, message }: JsonFault): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${shortened(key)}`));
  return `${steps.join('').replace(/^\./, '') || 'the document'}: ${message}`;
}

export function validated<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value, { error: wordingOf });
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, MOST_FAULTS).map((issue): JsonFault => {
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    const unknownKey = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    return { path: [...path, ...unknownKey], message: issue.message };
  });
  throw new FieldError(...faults);
}

const KINDS: Readonly<Record<string, string>> = {
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

function wordingOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  const given = `not ${sketchOf(issue.input)}`;
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? issue.expected}, ${given}`;
    case 'invalid_value':
      return `must be ${eitherOf(issue.values.map(String))}, ${given}`;
    case 'too_small':
      if (Array.isArray(issue.input)) return `needs at least ${issue.minimum} entries`;
      return `must be at least ${issue.minimum}, ${given}`;
    case 'too_big':
      if (Array.isArray(issue.input)) return `may have at most ${issue.maximum} entries`;
      return `must be at most ${issue.maximum}, ${given}`;
    default:
      return undefined;
  }
}

function sketchOf(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return KINDS.array;
  return typeof value === 'object' && value !== null ? KINDS.object : String(value);
}

/** Gives the value of `text` to `read`, and places any fault by line and column. */
export function readJson<Value>(text: string, file: string, read: (json: unknown) => Value): Value {
  const json = parseJson(text, file);
  try {
    return read(json);
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const { offsetOf } = outlineOf(text);
    throw new InputError(
      error.faults.map((fault) => ({
        severity: 'error',
        file,
        span: spanAt(text, offsetOf(fault.path)),
        message: describe(fault),
      })),
    );
  }
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const fault = outlineOf(text).errors.at(0);
    const cause = fault === undefined ? '' : `: ${inWords(printParseErrorCode(fault.error))}`;
    const span = spanAt(text, fault?.offset ?? 0);
    throw new InputError([{ severity: 'error', file, span, message: `this is not JSON${cause}` }]);
  }
}

const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase();

function outlineOf(text: string): { errors: ParseError[]; offsetOf: (path: Path) => number } {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { disallowComments: true });
    // A missing field is shown at whatever should have held it.
    const offsetOf = (path: Path): number =>
      root === undefined
        ? 0
        : (findNodeAtLocation(root, [...path])?.offset ?? offsetOf(path.slice(0, -1)));
    return { errors, offsetOf };
  } catch {
    // Nested too deeply for a recursive parser.
    return { errors, offsetOf: () => 0 };
  }
}

function spanAt(text: string, offset: number): Span {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
