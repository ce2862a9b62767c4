import type { GrowingSample } from '../../equity/growing-sample.ts';
import type { Potential } from '../../equity/potential.ts';
import { clamp } from '../../math/portable.ts';
import type { ValuesOf } from '../../strategy/parameters.ts';
import { isSamePlay, type Policy } from '../../strategy/policy.ts';
import { parameterGroup } from './declare.ts';

const equity = parameterGroup('Equity');

export const SAMPLING_PARAMETERS = {
  mc_samples: equity.number(
    { kind: 'integer', unit: 'samples', min: 100, max: 1_000_000 },
    20_000,
    [2_000, 50_000],
    'The deals that are sampled to estimate equity against several opponents.',
  ),
  mc_seed: equity.number(
    { kind: 'integer', unit: 'seed', min: 0, max: 0xffff_ffff },
    42,
    [1, 100],
    'Selects those samples; the same seed and cards always give the same estimate.',
  ),
  mc_stop_early: equity.toggle(
    false,
    'Stop sampling as soon as the decision is the same at four standard errors either way.',
  ),
};

/** Whole batches of the kernel's, so that each goes on from the one before. */
const EARLY_SAMPLES = [768, 2304, 6912];
const STANDARD_ERRORS = 4;
/** In cases. A sample that has met none of a kind shows no error, though there may be a few. */
const UNSEEN_CASES = 8;

/** The best, the worst and the two mixed cases for the hand now and for its prospects. */
const CORNERS = [
  { now: 1, later: 1 },
  { now: -1, later: -1 },
  { now: 1, later: -1 },
  { now: -1, later: 1 },
];

/** What a strategy does, given a way to its potential. It need not use it. */
type Decide = (measure: () => Potential) => Policy;

/** `turningNpot` is any `npot` above which the strategy plays more boldly, though the hand is worse. */
export function decideBySample(
  sample: GrowingSample,
  { mc_samples, mc_stop_early }: ValuesOf<typeof SAMPLING_PARAMETERS>,
  decide: Decide,
  turningNpot = NaN,
): Policy {
  for (const samples of mc_stop_early ? EARLY_SAMPLES : []) {
    if (samples >= mc_samples) break;
    const read: Potential[] = [];
    const policy = decide(() => (read[0] = sample.at(samples)));
    if (read.length === 0) return policy;
    const holdsAt = (extreme: Potential): boolean =>
      isSamePlay(
        policy,
        decide(() => extreme),
      );
    if (extremesOf(read[0], samples, turningNpot).every(holdsAt))
      return withSamples(policy, samples);
  }
  return decide(() => sample.at(mc_samples));
}

function extremesOf(potential: Potential, samples: number, turningNpot: number): Potential[] {
  const corners = CORNERS.map((corner) => atCorner(potential, samples, corner));
  const [best, worst] = corners;
  if (!(best.npot <= turningNpot && turningNpot < worst.npot)) return corners;
  return [
    ...corners,
    { ...worst, npot: turningNpot },
    { ...best, npot: turningNpot + Number.EPSILON },
  ];
}

function atCorner(
  potential: Potential,
  samples: number,
  { now, later }: (typeof CORNERS)[number],
): Potential {
  const moved = (name: keyof Potential['stdErrs'], way: number, cases: number): number => {
    const doubt = STANDARD_ERRORS * potential.stdErrs[name] + UNSEEN_CASES / cases;
    return clamp(potential[name] + way * doubt, 0, 1);
  };
  return {
    ...potential,
    hs: moved('hs', now, samples),
    equity: moved('equity', now, samples),
    ppot: moved('ppot', later, samples * (1 - potential.hs)),
    npot: moved('npot', -later, samples * potential.hs),
    rpot: moved('rpot', -later, samples),
  };
}

/** So that an explanation shows how rough its figures are. */
function withSamples(policy: Policy, samples: number): Policy {
  return policy.map((choice) => ({ ...choice, figures: { ...choice.figures, samples } }));
}
