import { derivedSeed, STREAM } from '../../play/streams.ts';
import { externalOf } from '../../strategy/external-program.ts';
import { type DealRange, type Plan, playAlike, type Subject } from '../plan/plan.ts';

/**
 * The hands that one set of fresh processes plays. No deal comes twice in a sitting, so a bot with
 * a memory cannot know its opponents' cards or the board from another rotation or another point.
 */
export interface Sitting {
  readonly standIn: Subject | undefined;
  /** Indices, in the order of play. */
  readonly hands: readonly number[];
  /** For the programs' own random numbers. It is the same for every point, so that they pair up. */
  seedFor(...keys: readonly number[]): number;
}

/** A batch's actions are one line of the log. */
const MOST_RECORDED_HANDS = 1_000_000;

/** The stand-ins whose hands can differ from the reference's. */
export function distinctStandIns({ standIns, reference }: Plan): Subject[] {
  return standIns.filter((point) => !playAlike(point, reference));
}

/** The deals of a batch, or undefined if no bot is external. */
export function dealsPerSitting({ players, points, trialsPerDeal }: Plan): number | undefined {
  const wishes = [...players, ...points].flatMap(
    ({ bot }) => externalOf(bot)?.program.matchHands ?? [],
  );
  if (wishes.length === 0) return undefined;
  const most = Math.ceil(MOST_RECORDED_HANDS / (trialsPerDeal * (points.length + 1)));
  return Math.min(most, ...wishes);
}

/** Together they play every rotation of every deal once for the circle and each stand-in. */
export function* sittingsOf(plan: Plan, { firstDeal, deals }: DealRange): Generator<Sitting> {
  const { trialsPerDeal, game } = plan;
  for (const standIn of [undefined, ...distinctStandIns(plan)]) {
    for (let pass = 0; pass < trialsPerDeal; pass++) {
      // The rotation moves on with each deal, so that a process sees the button go round.
      const hands = Array.from({ length: deals }, (_, nth) => {
        const deal = firstDeal + nth;
        return deal * trialsPerDeal + ((deal + pass) % trialsPerDeal);
      });
      const seedFor = (...keys: readonly number[]): number =>
        derivedSeed(game.seed, STREAM.programs, firstDeal, pass, ...keys) % 0x8000_0000;
      yield { standIn, hands, seedFor };
    }
  }
}
