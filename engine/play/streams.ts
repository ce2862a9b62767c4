import { RandomStream } from '../math/random.ts';

/** The second key of every random stream of a run, after the seed. Never renumber these. */
export const STREAM = {
  cards: 1,
  seating: 2,
  dice: 3,
  preflopOdds: 4,
  otherCards: 5,
  confirmation: 6,
  panelTables: 7,
  gauntlet: 8,
  leaguePairs: 9,
  lineSearch: 10,
  audit: 11,
  flopSample: 12,
  strength: 13,
  buckets: 14,
  training: 15,
  spreadCards: 16,
  otherSeatings: 17,
  searchDeals: 20,
  searchProbes: 21,
  pilot: 40,
  otherHoldings: 41,
  programs: 50,
  acpcClient: 51,
  fit: 60,
} as const;

/** The seed of a later stage, whose deals must be fresh. */
export function derivedSeed(...keys: readonly number[]): number {
  const random = new RandomStream(...keys);
  return random.nextUint32() * 0x10_0000 + (random.nextUint32() >>> 12);
}
