import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { Solution, Workplace } from '../../host/solver/solution.ts';

/** The one solution that the app keeps. It stays until another is complete, so cancelling loses nothing. */
export class SolverDesk {
  readonly #openLane: Workplace['openLane'];
  #kept: { readonly id: number; readonly solution: Solution } | undefined;
  #underway: AbortController | undefined;
  #made = 0;

  constructor(openLane: Workplace['openLane']) {
    this.#openLane = openLane;
  }

  /** Gives the new solution's id, or null if this is cancelled or a later call takes its place. */
  async replace(make: (place: Workplace) => Promise<Solution>): Promise<number | null> {
    this.cancel();
    const { signal } = (this.#underway = new AbortController());
    try {
      const solution = await make({ openLane: this.#openLane, signal });
      if (signal.aborted) solution.close();
      signal.throwIfAborted();
      this.#kept?.solution.close();
      this.#kept = { id: ++this.#made, solution };
      return this.#kept.id;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }

  get(id: number): Solution {
    if (this.#kept?.id === id) return this.#kept.solution;
    throw new InputError('That solution has been closed.');
  }

  cancel(): void {
    this.#underway?.abort();
  }

  close(): void {
    this.cancel();
    this.#kept?.solution.close();
    this.#kept = undefined;
  }
}
