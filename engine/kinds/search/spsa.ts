import type { Delta } from '../../experiments/results/results.ts';
import { clamp } from '../../math/portable.ts';
import type { RandomStream } from '../../math/random.ts';
import type { SearchedParameter } from './experiment.ts';

/**
 * The method "spsa": stochastic approximation, with simultaneous perturbation within blocks.
 *
 * A stored search holds only its batches, and is rebuilt by running this again. So every constant
 * and rounding in this folder is part of the run format: a better algorithm needs a new method name.
 */

/** By path. */
export type SearchValues = Readonly<Record<string, number>>;

/** How a probe did against the present values, on the same deals. */
export type Score = Pick<Delta, 'delta' | 'deltaStdErr'>;

/** Two probes on opposite sides of the present values, which move only the block's parameters. */
export interface ProbePair {
  readonly members: readonly { readonly axis: Axis; readonly sign: number }[];
  readonly probes: readonly [forward: SearchValues, backward: SearchValues];
}

/**
 * A probe costs only the hands that it changes, and one that moves a single parameter is free of the
 * noise of the others. So parameters share a block only when there are more of them than this.
 */
const MOST_BLOCKS = 8;

/** As shares of a parameter's bounds. Signal grows with the radius, and noise only with its root. */
const FIRST_RADIUS = 0.25;
const LEAST_RADIUS = 0.01;
const RADIUS_SHRINKAGE = 0.7;

/** In standard errors: the slope that earns a move of a whole radius, and a peak that is certain. */
const STRONG_SLOPE = 2;
const CLEAR_PEAK = 3;

/** The weight of the latest step in the running variance. */
const VARIANCE_RENEWAL = 0.3;

/** Values are rounded to the third digit of the width of their bounds. */
const DIGITS = 3;

export class Spsa {
  readonly #axes: readonly Axis[];

  constructor(parameters: readonly SearchedParameter[]) {
    this.#axes = parameters.map((parameter) => new Axis(parameter));
  }

  /** If so, a parameter without effect can be carried along by others. */
  get sharesBlocks(): boolean {
    return this.#axes.length > MOST_BLOCKS;
  }

  get values(): SearchValues {
    return valuesOf(this.#axes, (axis) => axis.value);
  }

  /** The mean of the last few positions, which evens out the noise of single steps. */
  settledValues(steps: number): SearchValues {
    return valuesOf(this.#axes, (axis) => axis.meanOfLast(steps));
  }

  drawBlocks(random: RandomStream): ProbePair[] {
    const axes = [...this.#axes];
    random.shuffle(axes);
    const { values } = this;
    return Array.from({ length: Math.min(axes.length, MOST_BLOCKS) }, (_, block) => {
      const members = axes
        .filter((_axis, index) => index % MOST_BLOCKS === block)
        .map((axis) => ({ axis, sign: 2 * random.nextBelow(2) - 1 }));
      const probe = (side: number): SearchValues => ({
        ...values,
        ...Object.fromEntries(
          members.map(({ axis, sign }) => [axis.path, axis.probe(side * sign)]),
        ),
      });
      return { members, probes: [probe(1), probe(-1)] };
    });
  }

  learn({ members }: ProbePair, forward: Score, backward: Score): void {
    for (const { axis, sign } of members) {
      if (sign > 0) axis.learn(forward, backward);
      else axis.learn(backward, forward);
    }
  }
}

function valuesOf(axes: readonly Axis[], valueOf: (axis: Axis) => number): SearchValues {
  return Object.fromEntries(axes.map((axis) => [axis.path, valueOf(axis)]));
}

/**
 * One parameter's state. It moves by its slope in standard errors, not in chips, so a weak parameter
 * travels as readily as a strong one, and one that changes nothing stays where it is.
 */
class Axis {
  readonly path: string;
  readonly #parameter: SearchedParameter;
  readonly #start: number;
  /** The distance from the start, after each step. It is not rounded, so that small moves add up. */
  readonly #offsets = [0];
  #radius = FIRST_RADIUS;
  #variance: number | undefined;
  #direction = 0;
  #reversals = 0;

  constructor(parameter: SearchedParameter) {
    this.path = parameter.path;
    this.#parameter = parameter;
    this.#start = clamp(parameter.ownValue, parameter.from, parameter.to);
  }

  get value(): number {
    return this.#valueAt(this.#offset);
  }

  meanOfLast(steps: number): number {
    const last = this.#offsets.slice(-steps);
    return this.#valueAt(last.reduce((total, offset) => total + offset) / last.length);
  }

  probe(side: number): number {
    return this.#valueAt(this.#offset + side * this.#reach);
  }

  learn(above: Score, below: Score): void {
    const error = this.#errorAfter(above, below);
    const slope = error > 0 ? (above.delta - below.delta) / error : 0;
    // Kesten's rule: only turning back shortens the moves, so a distant optimum is still reached.
    if (slope * this.#direction < 0) this.#reversals++;
    this.#direction = Math.sign(slope) || this.#direction;
    const move = (this.#reach * clamp(slope / STRONG_SLOPE, -1, 1)) / (1 + this.#reversals / 2);
    const { from, to } = this.#parameter;
    this.#offsets.push(clamp(this.#offset + move, from - this.#start, to - this.#start));

    // Wide probes balance away from the top of a lopsided peak.
    const isPeak = above.delta < 0 && below.delta < 0;
    if (isPeak && above.delta + below.delta < -CLEAR_PEAK * error) {
      this.#radius = Math.max(LEAST_RADIUS, this.#radius * RADIUS_SHRINKAGE);
    }
  }

  get #offset(): number {
    return this.#offsets[this.#offsets.length - 1];
  }

  get #reach(): number {
    const { from, to, isWhole } = this.#parameter;
    return Math.max(this.#radius * (to - from), isWhole ? 1 : 0);
  }

  /** Pooled over steps, or a bluff's rare large loss would be discounted by its own variance. */
  #errorAfter(above: Score, below: Score): number {
    const variance = above.deltaStdErr * above.deltaStdErr + below.deltaStdErr * below.deltaStdErr;
    if (variance === Infinity) return 0;
    const before = this.#variance ?? variance;
    this.#variance = before + VARIANCE_RENEWAL * (variance - before);
    return Math.sqrt(this.#variance);
  }

  #valueAt(offset: number): number {
    if (offset === 0) return this.#start;
    const { from, to, isWhole } = this.#parameter;
    const exponent = Number((to - from).toExponential(DIGITS).split('e')[1]);
    const decimals = isWhole ? 0 : clamp(DIGITS - 1 - exponent, 0, 100);
    // Adding zero turns a negative zero into the one that JSON can store.
    return clamp(Number((this.#start + offset).toFixed(decimals)), from, to) + 0;
  }
}
