import type { Readable } from 'node:stream';
import type { Launch } from '../../../engine/strategy/external-program.ts';
import { LATE, within } from '../deadline.ts';
import { ChildProgram } from '../external/child-program.ts';
import { withOutput } from '../external/program-fault.ts';
import { MOST_ANSWER_MEGABYTES, type Outcome, TOO_LONG } from './bridge-messages.ts';

interface Asking {
  readonly text: string;
  readonly replySeconds: number;
  readonly startSeconds: number;
}

/** A program that answers each line on its standard input with one on its standard output. */
export class LineProgram {
  readonly #program: ChildProgram;
  readonly #lines: AsyncGenerator<Outcome, undefined>;
  #hasAnswered = false;

  constructor(launch: Launch) {
    this.#program = new ChildProgram(launch, { isPiped: true });
    this.#lines = linesOf(this.#program.stdout);
  }

  async ask({ text, replySeconds, startSeconds }: Asking): Promise<Outcome> {
    const program = this.#program;
    const seconds = replySeconds + (this.#hasAnswered ? 0 : startSeconds);
    program.stdin?.write(`${text}\n`);
    const line = await within(seconds, this.#lines.next());
    if (line !== LATE && line.value !== undefined) {
      this.#hasAnswered = true;
      return line.value;
    }
    const ending = await program.endingSoon();
    const cause = ending ?? (line === LATE ? this.#lateness(seconds) : 'closed its output');
    await program.stop();
    return { fault: withOutput(cause, program.output) };
  }

  stop(): Promise<void> {
    return this.#program.stop();
  }

  #lateness(seconds: number): string {
    const late = `gave no answer within ${seconds} s`;
    return this.#hasAnswered
      ? `${late} (reply_seconds)`
      : `${late} (start_seconds and reply_seconds); it must end each answer with a line break, and flush it`;
  }
}

/** It reads no further ahead than it is asked to, so a program that floods it only blocks itself. */
async function* linesOf(stream: Readable | undefined): AsyncGenerator<Outcome, undefined> {
  let rest = '';
  try {
    for await (const text of (stream?.setEncoding('utf8') ?? []) as AsyncIterable<string>) {
      const [first, ...others] = text.split('\n');
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? '';
      for (const line of lines) yield { text: line };
      if (rest.length > MOST_ANSWER_MEGABYTES * 2 ** 20) yield { fault: TOO_LONG };
    }
  } catch {
    // A pipe that breaks has ended like any other.
  }
}
