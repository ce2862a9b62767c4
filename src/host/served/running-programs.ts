import { LIMITS } from '../../../engine/config/limits.ts';
import type { Errand, Outcome } from './bridge-messages.ts';
import { LineProgram } from './line-program.ts';

/** Room for a sweep's, and for those of the other seats. */
const MOST_PROGRAMS = 2 * LIMITS.sweptPrograms;
/** The app's workers outlive their runs. A program is pure, so one that is needed again starts again. */
const IDLE_SECONDS = 60;

/** A process for each distinct command that has been asked lately. */
export class RunningPrograms {
  /** The one unused for longest comes first. */
  readonly #byLaunch = new Map<string, { program: LineProgram; idle: NodeJS.Timeout }>();

  async ask(errand: Extract<Errand, { launch: unknown }>): Promise<Outcome> {
    const key = JSON.stringify(errand.launch);
    const program = this.#take(key) ?? new LineProgram(errand.launch);
    if (this.#byLaunch.size >= MOST_PROGRAMS) this.#stop([...this.#byLaunch.keys()][0]);
    const outcome = await program.ask(errand);
    const idle = setTimeout(() => this.#stop(key), IDLE_SECONDS * 1000);
    this.#byLaunch.set(key, { program, idle });
    return outcome;
  }

  stopAll(): void {
    for (const key of [...this.#byLaunch.keys()]) this.#stop(key);
  }

  #stop(key: string): void {
    void this.#take(key)?.stop();
  }

  #take(key: string): LineProgram | undefined {
    const running = this.#byLaunch.get(key);
    clearTimeout(running?.idle);
    this.#byLaunch.delete(key);
    return running?.program;
  }
}
