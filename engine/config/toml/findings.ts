import { formatDiagnostic, type Diagnostic, type Span } from '../../problems/diagnostic.ts';
import { LIMITS } from '../limits.ts';

/** Where something is written. A reference given on the command line has neither field. */
export interface Place {
  readonly file?: string;
  readonly span?: Span;
}

export interface Located<Value> {
  readonly value: Value;
  readonly at: Place;
}

/** Collects faults, so that reading goes on after one and the user sees them all at once. */
export class Findings {
  // Keyed by wording, because a bot that takes several seats is read several times.
  readonly #found = new Map<string, Diagnostic>();
  readonly #kept = { error: 0, warning: 0 };
  #errorCount = 0;
  #leftOut: Diagnostic | undefined;

  /** Counts repeats too: compare it before and after reading a part to see if that part is sound. */
  get errorCount(): number {
    return this.#errorCount;
  }

  error(at: Place, message: string, replacement?: string): void {
    this.#errorCount++;
    const fix = replacement === undefined ? {} : { replacement };
    this.#add({ severity: 'error', message, ...at, ...fix });
  }

  warn(at: Place, message: string): void {
    this.#add({ severity: 'warning', message, ...at });
  }

  /** File by file, each from top to bottom. */
  sorted(): Diagnostic[] {
    const found = [...this.#found.values()];
    const files = [...new Set(found.map(({ file }) => file))];
    found.sort(
      (one, other) =>
        files.indexOf(one.file) - files.indexOf(other.file) ||
        (one.span?.line ?? 0) - (other.span?.line ?? 0) ||
        (one.span?.column ?? 0) - (other.span?.column ?? 0),
    );
    return this.#leftOut ? [...found, this.#leftOut] : found;
  }

  #add(diagnostic: Diagnostic): void {
    const { severity, file } = diagnostic;
    const wording = formatDiagnostic(diagnostic);
    if (this.#found.has(wording)) return;
    // Each severity has its own room, so that warnings cannot crowd out the one error.
    if (this.#kept[severity]++ < LIMITS.diagnostics) this.#found.set(wording, diagnostic);
    else
      this.#leftOut = {
        severity,
        file,
        message: `only the first ${LIMITS.diagnostics} ${severity}s are shown`,
      };
  }
}
