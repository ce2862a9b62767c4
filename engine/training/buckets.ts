/**
 * A bucket is a group of holdings that a trained bot plays alike. Before the flop each of the 169
 * classes is one. After it, a holding belongs to the bucket whose centre is nearest to its features.
 */
import { DECK_SIZE, makeHolding } from '../cards/card.ts';
import type { RandomStream } from '../math/random.ts';
import { sum } from '../math/sum.ts';
import { CLASS_COUNT } from '../ranges/combos.ts';
import { FEATURES, featuresOf } from './features.ts';
import type { TrainingPlan } from './plan.ts';

const SAMPLES_EACH = 100;
const HOLDINGS_A_BOARD = 5;
const PASSES = 20;

/** By street, from before the flop. */
export const bucketCounts = ({ flop, turn, river }: TrainingPlan['buckets']): number[] => [
  CLASS_COUNT,
  flop,
  turn,
  river,
];

/** The same list, cut by street. There are none before the flop. */
export function centresByStreet(centres: Float32Array, counts: readonly number[]): Float32Array[] {
  const endOf = (street: number): number => FEATURES * sum(counts.slice(1, street + 1));
  return counts.map((_, street) => centres.subarray(endOf(street - 1), endOf(street)));
}

export function nearestCentre(centres: Float32Array, features: readonly number[]): number {
  const { 0: first, 1: second, 2: third, 3: fourth, 4: fifth } = features;
  let nearest = 0;
  let least = Infinity;
  for (let at = 0; at < centres.length; at += FEATURES) {
    const distance =
      squared(centres[at] - first) +
      squared(centres[at + 1] - second) +
      squared(centres[at + 2] - third) +
      squared(centres[at + 3] - fourth) +
      squared(centres[at + 4] - fifth);
    if (distance < least) {
      least = distance;
      nearest = at;
    }
  }
  return nearest / FEATURES;
}

const squared = (value: number): number => value * value;

/** The centres for the flop, the turn and the river, each from the weakest to the strongest. */
export function findCentres(
  counts: readonly number[],
  random: RandomStream,
  onStep: () => void,
): Float32Array {
  const byStreet = counts.slice(1).map((count, index) => {
    const samples = sampleFeatures(count * SAMPLES_EACH, index + 3, random, onStep);
    return cluster(samples, count, onStep).sort((one, other) => sum(one) - sum(other));
  });
  return Float32Array.from(byStreet.flat(2));
}

function sampleFeatures(
  count: number,
  boardSize: number,
  random: RandomStream,
  onStep: () => void,
): number[][] {
  const deck = [...Array(DECK_SIZE).keys()];
  const samples: number[][] = [];
  while (samples.length < count) {
    const dealt = boardSize + 2 * HOLDINGS_A_BOARD;
    random.shuffle(deck, dealt);
    const board = deck.slice(0, boardSize);
    for (let at = boardSize; at < dealt; at += 2) {
      samples.push(featuresOf(makeHolding(deck[at], deck[at + 1]), board));
    }
    onStep();
  }
  return samples;
}

/**
 * Lloyd's k-means, from the first samples. It is written out because the same seed must give the
 * same bits in every version.
 */
function cluster(samples: readonly number[][], count: number, onStep: () => void): number[][] {
  let centres = samples.slice(0, count);
  for (let pass = 0; pass < PASSES; pass++) {
    const flat = Float32Array.from(centres.flat());
    const members = centres.map((): number[][] => []);
    for (const sample of samples) members[nearestCentre(flat, sample)].push(sample);
    centres = members.map((group, index) => (group.length > 0 ? meanOf(group) : centres[index]));
    onStep();
  }
  return centres;
}

const meanOf = (points: readonly number[][]): number[] =>
  points[0].map((_, feature) => sum(points.map((point) => point[feature])) / points.length);
