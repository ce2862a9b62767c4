import { quoted } from '../../../engine/config/wording.ts';
import type { Fault } from '../../../engine/experiments/external/recording.ts';
import { parseAction } from '../../../engine/formats/acpc/betting.ts';
import { parseReply } from '../../../engine/formats/acpc/match-state.ts';
import type { Action } from '../../../engine/table/action.ts';
import type { TableView } from '../../../engine/table/table-view.ts';
import { LATE, within } from '../deadline.ts';
import type { ChildProgram } from './child-program.ts';
import type { LineSocket } from './line-socket.ts';
import { ProgramFault } from './program-fault.ts';

/** One process of an external bot, and the dealer's end of its connection. */
export class ConnectedBot {
  readonly #replySeconds: number;
  readonly #program: ChildProgram;
  readonly #socket: LineSocket;
  #state = '';

  constructor(program: ChildProgram, socket: LineSocket, replySeconds: number) {
    this.#replySeconds = replySeconds;
    this.#program = program;
    this.#socket = socket;
  }

  tell(state: string): void {
    this.#state = state;
    this.#socket.write(state);
  }

  /** Its answer to the state that it was last told. It may be illegal. Throws a ProgramFault. */
  async ask(table: TableView): Promise<Action> {
    const ignored: { line?: string } = {};
    const action = await within(this.#replySeconds, this.#readAnswer(table, ignored));
    if (action === undefined) {
      throw this.#fault('crash', (await this.#program.endingSoon()) ?? 'closed the connection');
    }
    if (action !== LATE) return action;
    const other = ignored.line
      ? `; it sent ${quoted(ignored.line)}, which does not answer that state`
      : '';
    const late = `did not answer ${this.#state} within ${this.#replySeconds} s (reply_seconds)`;
    throw this.#fault('timeout', late + other);
  }

  flush(): void {
    this.#socket.flush();
  }

  /** Ends the match, as a dealer does, by closing the connection. Gives any error that it ends with. */
  async dismiss(): Promise<ProgramFault | undefined> {
    this.#socket.end();
    const how = await this.#program.endingSoon();
    await this.kill();
    return how === undefined || this.#program.hasSucceeded ? undefined : this.#fault('crash', how);
  }

  kill(): Promise<void> {
    this.#socket.destroy();
    return this.#program.stop();
  }

  /** Undefined if the connection ends first. */
  async #readAnswer(table: TableView, ignored: { line?: string }): Promise<Action | undefined> {
    for (;;) {
      const line = await this.#socket.read();
      if (line === undefined) return undefined;
      const reply = parseReply(line);
      // ACPC's dealer passes over stray lines, and answers that come out of turn.
      if (reply?.state !== this.#state) {
        ignored.line = line;
        continue;
      }
      const action = parseAction(reply.action, table);
      if (action !== undefined) return action;
      const sent = `answered ${this.#state} with ${quoted(reply.action)}`;
      const rule = 'a reply is the state, a colon, and f, c, or r with an amount';
      throw this.#fault('bad_message', `${sent}; ${rule}`);
    }
  }

  #fault(kind: Fault, cause: string): ProgramFault {
    return new ProgramFault(kind, cause, this.#program.output);
  }
}
