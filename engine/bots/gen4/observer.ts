import { pow } from '../../math/portable.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import type { Learning } from '../../strategy/memory.ts';
import { stageOf } from '../gen3/circumstances.ts';
import { BLANK, type Dossiers, dossiersAfter } from './dossier.ts';
import { type LearningValues, Profile } from './profile.ts';
import type { ShownValues } from './showdowns.ts';

/** The part of a strategy that watches the opponents. */
export class Observer {
  /** Absent when learning is off, so that the strategy is not even shown the hands. */
  readonly learning: Learning<Dossiers> | undefined;
  readonly #values: LearningValues;
  /** A hand asks many times about one memory, which never changes. */
  #latest: { dossiers: Dossiers; players: readonly number[]; profiles: Profile[] } | undefined;

  constructor(values: LearningValues, showdowns?: ShownValues) {
    const kept = values.forget ? pow(0.5, 1 / values.half_life) : 1;
    const observe: Learning<Dossiers>['observe'] = (dossiers, hand) =>
      dossiersAfter(dossiers, hand, kept, showdowns);
    this.learning = values.learn ? { empty: {}, observe } : undefined;
    this.#values = values;
  }

  /** By position, or nothing until it has seen a hand at a table of this size. */
  profilesAt(context: StrategyContext): readonly Profile[] | undefined {
    if (this.learning === undefined) return undefined;
    const { own: dossiers, players } = context.recall(this.learning);
    const stage = stageOf(players.length);
    const byPlayer = dossiers[stage];
    if (byPlayer === undefined) return undefined;
    const latest = this.#latest;
    if (latest?.dossiers === dossiers && isSameSeating(latest.players, players)) {
      return latest.profiles;
    }
    const profiles = players.map((one) => new Profile(byPlayer[one] ?? BLANK, stage, this.#values));
    this.#latest = { dossiers, players: players.slice(), profiles };
    return profiles;
  }
}

const isSameSeating = (one: readonly number[], other: readonly number[]): boolean =>
  one.length === other.length && one.every((player, position) => player === other[position]);
