/**
 * Whatever the user can mend is data: a `Diagnostic` with a message and, where there is one, a file
 * and a span. The command line prints it and the editor underlines it. An `InputError` carries
 * diagnostics up the stack; any other error is not the user's doing.
 */

/** A stretch of text. Lines and columns count from 1, and the end is exclusive. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly endLine?: number;
  readonly endColumn?: number;
}

/** Something wrong, or doubtful, in what the user gave us. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly file?: string;
  readonly span?: Span;
  /** Text that would mend the fault if it replaced the span. */
  readonly replacement?: string;
}

/** `file:line:column: message`, the form that editors and terminals turn into a link. */
export function formatDiagnostic({ severity, message, file, span }: Diagnostic): string {
  const place = [file, span?.line, span?.column].filter((part) => part !== undefined).join(':');
  const text = severity === 'warning' ? `warning: ${message}` : message;
  return place === '' ? text : `${place}: ${text}`;
}

/** The user can mend this, so it is shown without a stack trace. Any other error is our fault. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(problem: string | readonly Diagnostic[]) {
    const diagnostics: readonly Diagnostic[] =
      typeof problem === 'string' ? [{ severity: 'error', message: problem }] : problem;
    super(diagnostics.map(formatDiagnostic).join('\n'));
    this.diagnostics = diagnostics;
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
