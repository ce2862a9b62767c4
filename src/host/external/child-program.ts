import crossSpawn from 'cross-spawn';
import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { Launch } from '../../../engine/strategy/external-program.ts';
import { PASSWORD_VARIABLE } from '../queue/address.ts';
import { errorCodeOf, fileFaultOf } from '../files/text-files.ts';
import { LATE, within } from '../deadline.ts';

const KEPT_OUTPUT = 2000;
const SECONDS_TO_EXIT = 1;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/**
 * Reads a process group's id, and kills the group when its input ends. The system closes that pipe
 * however we go: also when a worker is ended from outside, and no code of ours can run.
 */
const GUARD_SCRIPT = 'read group; read _; kill -KILL "-$group"; [ -z "$1" ] || rm -r -- "$1"';

interface ChildOptions {
  /** A temporary folder, which is removed when the program is. */
  readonly scratch?: string;
  /** Whether the caller writes its standard input and reads its standard output. */
  readonly isPiped?: boolean;
}

/** A bot's process, with whatever that starts. None of it outlives `stop`, or this worker. */
export class ChildProgram {
  /** Resolves with a phrase such as "exited with code 1". */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess | undefined;
  readonly #guard: ChildProcess | undefined;
  readonly #scratch: string | undefined;
  #output = '';

  constructor({ command, env, folder }: Launch, { scratch, isPiped }: ChildOptions = {}) {
    const [executable, ...args] = command;
    this.#scratch = scratch;
    this.#guard = HAS_PROCESS_GROUPS ? startGuard(scratch) : undefined;
    try {
      // In a group of its own, so that Ctrl-C stops the run and is not counted as the bot's crash.
      // Node's own `spawn` cannot start a `.cmd` file on Windows.
      this.#child = crossSpawn(executable, args, {
        cwd: folder,
        env: { ...process.env, [PASSWORD_VARIABLE]: undefined, ...env },
        stdio: [isPiped ? 'pipe' : 'ignore', 'pipe', 'pipe'],
        detached: HAS_PROCESS_GROUPS,
        windowsHide: true,
      });
    } catch (error) {
      this.ended = Promise.resolve(whyNotStarted(error, executable, folder));
      return;
    }
    const child = this.#child;
    if (child.pid !== undefined) this.#guard?.stdin?.write(`${child.pid}\n`);
    // A program that has stopped reading is noticed by its missing answer.
    child.stdin?.on('error', () => undefined);
    for (const stream of isPiped ? [child.stderr] : [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.#output = (this.#output + text).slice(-KEPT_OUTPUT);
      });
    }
    this.ended = new Promise((settle) => {
      child.on('error', (error) => settle(whyNotStarted(error, executable, folder)));
      child.on('exit', (code, signal) =>
        settle(signal ? `was ended by ${signal}` : `exited with code ${code}`),
      );
    });
  }

  get stdin(): Writable | undefined {
    return this.#child?.stdin ?? undefined;
  }

  get stdout(): Readable | undefined {
    return this.#child?.stdout ?? undefined;
  }

  get hasSucceeded(): boolean {
    return this.#child?.exitCode === 0;
  }

  get wasStarted(): boolean {
    return this.#child?.pid !== undefined;
  }

  /** The end of what it wrote to standard error, and to standard output unless that is piped. */
  get output(): string {
    return this.#output.trim();
  }

  /** How it ended, if it does so in the time that a program needs to finish its files and exit. */
  async endingSoon(): Promise<string | undefined> {
    const how = await within(SECONDS_TO_EXIT, this.ended);
    return how === LATE ? undefined : how;
  }

  async stop(): Promise<void> {
    const child = this.#child;
    if (child?.pid !== undefined) killTree(child.pid, child);
    if (this.#scratch !== undefined) rmSync(this.#scratch, { recursive: true, force: true });
    this.#guard?.kill('SIGKILL');
    await this.ended;
    for (const stream of child?.stdio ?? []) stream?.destroy();
  }
}

function startGuard(scratch = ''): ChildProcess {
  const guard = spawn('/bin/sh', ['-c', GUARD_SCRIPT, 'holdem-lab-guard', scratch], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  // Without a guard, `stop` still works.
  guard.on('error', () => undefined).stdin.on('error', () => undefined);
  return guard;
}

function killTree(pid: number, child: ChildProcess): void {
  if (!HAS_PROCESS_GROUPS) {
    const args = ['/pid', String(pid), '/t', '/f'];
    const isRunning = child.exitCode === null && child.signalCode === null;
    if (isRunning) spawn('taskkill', args, { windowsHide: true }).on('error', () => child.kill());
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

function whyNotStarted(error: unknown, executable: string, folder: string): string {
  if (!existsSync(`${folder}/.`)) return `could not be started: there is no folder ${folder}`;
  const name = `could not be started: ${JSON.stringify(executable)}`;
  if (errorCodeOf(error) !== 'ENOENT') return `${name}: ${fileFaultOf(error)}`;
  if (existsSync(resolve(folder, executable))) {
    return `${name}: put its interpreter before it, or "./" if it runs by itself`;
  }
  const advice = /\s/.test(executable) ? '; give each argument as an item of its own' : '';
  return `${name}: there is no such program${advice}`;
}
