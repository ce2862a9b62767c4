import { matchups } from '../../equity/push-fold/matchups.ts';
import { CLASS_COMBOS, CLASS_COUNT, COMBO_COUNT, type HandClass } from '../../ranges/combos.ts';
import { PREFLOP_RANKING } from '../../ranges/preflop-ranking.ts';
import type { Answers } from './typical.ts';

/** The starting hands between two percentiles, where 0 is the best. */
export interface Band {
  readonly from: number;
  readonly to: number;
}

export const ALL_HANDS: Band = { from: 0, to: 1 };

/** From the top whatever came before: one who raises after calling was laying a trap. */
export const raisingPart = ({ from, to }: Band, { raise }: Answers): Band => ({
  from: 0,
  to: (to - from) * raise,
});

export const callingPart = ({ from, to }: Band, { raise, fold }: Answers): Band => ({
  from: from + (to - from) * raise,
  to: to - (to - from) * fold,
});

/** For each combo in the order of the ranking, the place of its class. */
const PLACES = PREFLOP_RANKING.flatMap((one, place) => CLASS_COMBOS[one].map(() => place));
const placeAt = (share: number): number =>
  PLACES[Math.min(COMBO_COUNT - 1, Math.floor(share * COMBO_COUNT))];

/** Its all-in equity against the whole classes that the band touches. */
export function equityAgainst(own: HandClass, { from, to }: Band): number {
  const { meets, beats } = (SUMS[own] ??= runningSums(own));
  const first = placeAt(from);
  const end = Math.max(first, placeAt(to)) + 1;
  return (beats[end] - beats[first]) / (meets[end] - meets[first]);
}

type Sums = Record<'meets' | 'beats', Float64Array>;
const SUMS: Sums[] = [];

function runningSums(own: HandClass): Sums {
  const table = matchups();
  const [meets, beats] = [new Float64Array(CLASS_COUNT + 1), new Float64Array(CLASS_COUNT + 1)];
  PREFLOP_RANKING.forEach((other, place) => {
    meets[place + 1] = meets[place] + table.meets[other * CLASS_COUNT + own];
    beats[place + 1] = beats[place] + table.beats[other * CLASS_COUNT + own];
  });
  return { meets, beats };
}
