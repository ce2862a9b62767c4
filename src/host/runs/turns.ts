import { setImmediate } from 'node:timers/promises';

/** Long work, which yields wherever it may be paused. */
export type Steps<Result> = Generator<void, Result>;

const TURN_MS = 20;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets the rest of the process run between turns, so that a window does not freeze. */
export async function inTurns<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  let turnEnds = performance.now() + TURN_MS;
  for (;;) {
    // Thrown into the work, so that it closes its files.
    const step = signal?.aborted ? steps.throw(signal.reason) : steps.next();
    if (step.done) return step.value;
    if (performance.now() < turnEnds) continue;
    await setImmediate();
    turnEnds = performance.now() + TURN_MS;
  }
}
