import type { Fault } from '../../../engine/experiments/external/recording.ts';
import { visibleText } from '../../../engine/problems/visible-text.ts';

const LONGEST_SUMMARY = 300;

export function withOutput(cause: string, written: string): string {
  const output = visibleText(written);
  return output === '' ? cause : `${cause}. Its last output:\n${output.replace(/^/gm, '  ')}`;
}

/** How a program failed. The message follows its name, as in "exited with code 1". */
export class ProgramFault extends Error {
  override readonly name = 'ProgramFault';
  readonly kind: Fault;
  /** One line, with the last line of its output, which is where a traceback names its cause. */
  readonly summary: string;

  constructor(kind: Fault, cause: string, written: string) {
    super(withOutput(cause, written));
    this.kind = kind;
    const lastLine = written.slice(written.lastIndexOf('\n') + 1).slice(0, LONGEST_SUMMARY);
    this.summary =
      lastLine === '' ? cause : `${cause}, after writing ${visibleText(JSON.stringify(lastLine))}`;
  }
}
