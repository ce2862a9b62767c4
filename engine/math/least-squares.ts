const SWEEPS = 60;

/** Fits a target as a weighted sum of features. */
export class LeastSquares {
  readonly #size: number;
  readonly #products: Float64Array;
  readonly #withTarget: Float64Array;

  constructor(features: number) {
    this.#size = features;
    this.#products = new Float64Array(features * features);
    this.#withTarget = new Float64Array(features);
  }

  observe(features: ArrayLike<number>, target: number): void {
    const size = this.#size;
    for (let one = 0; one < size; one++) {
      const value = features[one];
      if (value === 0) continue;
      this.#withTarget[one] += value * target;
      for (let other = 0; other < size; other++) {
        this.#products[one * size + other] += value * features[other];
      }
    }
  }

  /** By Gauss and Seidel's method. `ridge` draws the slopes that have little evidence to zero. */
  slopes(ridge: number): Float64Array {
    const size = this.#size;
    const slopes = new Float64Array(size);
    for (let step = 0; step < SWEEPS * size; step++) {
      const row = step % size;
      let rest = this.#withTarget[row];
      for (let other = 0; other < size; other++) {
        if (other !== row) rest -= this.#products[row * size + other] * slopes[other];
      }
      slopes[row] = rest / (this.#products[row * size + row] + ridge);
    }
    return slopes;
  }
}
