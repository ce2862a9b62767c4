export interface Learnt {
  /** For each situation, bucket and action: how much better always taking it would have done. */
  readonly regrets: Float32Array;
  /** How often each was taken, and after those, how often each situation came up. */
  readonly averages: Float32Array;
}

export interface TrainingState extends Learnt {
  /** What defines the buckets. It never changes. */
  readonly centres: Float32Array;
}

/** The regret of a forbidden move. No training moves it by a bit. */
export const NEVER = Math.fround(-1e35);

export function addLane(state: Learnt, lane: Learnt): void {
  addTo(state.regrets, lane.regrets);
  addTo(state.averages, lane.averages);
}

function addTo(sums: Float32Array, more: Float32Array): void {
  for (let cell = 0; cell < sums.length; cell++) sums[cell] += more[cell];
}
