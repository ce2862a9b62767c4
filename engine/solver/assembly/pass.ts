// A pass values one player's holdings, the hero's, against the other's strategy.

/** Both play by their regrets. The hero's are updated, and so is the opponent's average. */
export const LEARN = 0;
/** The opponent plays its average, and the hero the best response. */
export const RESPOND = 1;
/** Both play their averages. */
export const FOLLOW = 2;

export let mode = LEARN;
export let hero = 0;
/** What is kept of positive and of negative regrets. */
export let keptAbove: f32 = 0;
export let keptBelow: f32 = 0;
/** Of this iteration, in the average. */
export let weight: f32 = 0;
/** The bytes from one node's vector to the next's. */
export let stride = 0;

export function setPass(newMode: i32, player: i32, above: f32, below: f32, newWeight: f32): void {
  mode = newMode;
  hero = player;
  keptAbove = above;
  keptBelow = below;
  weight = newWeight;
}

export function setStride(bytes: i32): void {
  stride = bytes;
}
