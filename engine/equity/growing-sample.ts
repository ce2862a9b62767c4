import { type Sampling, sharedKernel } from './kernel.ts';
import { handPotential, type Potential, potentialOf, type PotentialRequest } from './potential.ts';
import { stdErrsOf } from './tally.ts';

/**
 * One request for a potential against several opponents, at any number of samples. A smaller sample is
 * the start of every larger one, so a larger one that follows at once costs only what it adds.
 */
export class GrowingSample {
  readonly #request: () => PotentialRequest;
  readonly #bySamples = new Map<number, Potential>();
  #latest: { readonly sampling: Sampling | undefined; readonly nutpot: number } | undefined;

  /** `request` is called whenever sampling has to start, so its ranges need not be kept. */
  constructor(request: () => PotentialRequest) {
    this.#request = request;
  }

  /** What `handPotential` gives with so many samples. */
  at(samples: number): Potential {
    const potential = this.#bySamples.get(samples) ?? this.#grownTo(samples) ?? this.#anew(samples);
    this.#bySamples.set(samples, potential);
    return potential;
  }

  #grownTo(samples: number): Potential | undefined {
    if (this.#latest === undefined) return undefined;
    const tally = sharedKernel().sampleOn(this.#latest.sampling, samples);
    return tally && potentialOf(tally, this.#latest.nutpot, 'monte_carlo', stdErrsOf(tally));
  }

  #anew(samples: number): Potential {
    const potential = handPotential({ ...this.#request(), samples });
    this.#latest = { sampling: sharedKernel().sampling, nutpot: potential.nutpot };
    return potential;
  }
}
