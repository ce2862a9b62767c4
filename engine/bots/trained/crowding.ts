import { pow } from '../../math/portable.ts';
import { CLASS_COMBOS, COMBO_COUNT } from '../../ranges/combos.ts';
import { PREFLOP_RANKING } from '../../ranges/preflop-ranking.ts';
import { nearestCentre } from '../../training/buckets.ts';
import { FEATURES } from '../../training/features.ts';

/** The class of each combo, from the worst to the best. */
const BY_STRENGTH = PREFLOP_RANKING.toReversed().flatMap((handClass) =>
  CLASS_COMBOS[handClass].map(() => handClass),
);

/**
 * The bucket to play where there are `crowding` times as many opponents as in training: the one that
 * is as likely to be best against the few as this one is against the many. There are no centres
 * before the flop.
 */
export function crowded(bucket: number, centres: Float32Array, crowding: number): number {
  if (centres.length > 0) {
    const centre = centres.subarray(bucket * FEATURES, (bucket + 1) * FEATURES);
    const weakened = Array.from(centre, (share) => (share > 0 ? pow(share, crowding) : 0));
    return nearestCentre(centres, weakened);
  }
  const beaten = (BY_STRENGTH.indexOf(bucket) + CLASS_COMBOS[bucket].length / 2) / COMBO_COUNT;
  return BY_STRENGTH[Math.floor(COMBO_COUNT * pow(beaten, crowding))];
}
