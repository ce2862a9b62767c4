import { BoundedCache } from '../../ranges/bounded-cache.ts';
import type { Entry } from '../../training/blueprint.ts';
import { LINE_FIELDS, LINE_WEIGHTS, lineKey } from '../../training/line.ts';
import type { Situation } from '../../training/situation.ts';

/** The entries that differ only in the bet that they face, from the smallest. */
export type Family = readonly Entry[];

/** Of one level of depth, on the scale of `LINE_WEIGHTS`. */
const DEPTH_WEIGHT = 2.2;
const KEPT_SEARCHES = 50_000;

const keyOf = ({ line, depth }: Situation): string => `${lineKey(line)} ${depth}`;

export function distanceBetween(one: Situation, other: Situation): number {
  let distance = DEPTH_WEIGHT * Math.abs(one.depth - other.depth);
  for (const field of LINE_FIELDS) {
    distance += LINE_WEIGHTS[field] * Math.abs(one.line[field] - other.line[field]);
  }
  return distance;
}

/** Finds what a blueprint knows that is most like a situation. */
export class Families {
  readonly #families = new Map<string, Entry[]>();
  /** By street, and then by whether a bet is faced. */
  readonly #isMet: boolean[][] = [];
  readonly #searched = new BoundedCache<Family | undefined>(KEPT_SEARCHES);

  constructor(entries: readonly Entry[]) {
    for (const entry of entries.toSorted((one, other) => one.price - other.price)) {
      const key = keyOf(entry);
      this.#families.set(key, [...(this.#families.get(key) ?? []), entry]);
      (this.#isMet[entry.line.street] ??= [])[entry.line.facing] = true;
    }
  }

  /** Whether `nearestTo` finds one for every such situation. */
  covers(street: number, facing: number): boolean {
    return this.#isMet[street]?.[facing] === true;
  }

  /** None if training never came to this street, or never faced a bet there as this does or not. */
  nearestTo(situation: Situation): Family | undefined {
    const key = keyOf(situation);
    return this.#families.get(key) ?? this.#searched.get(key, () => this.#search(situation));
  }

  #search(situation: Situation): Family | undefined {
    const { street, facing } = situation.line;
    let nearest: Family | undefined;
    let least = Infinity;
    for (const family of this.#families.values()) {
      if (family[0].line.street !== street || family[0].line.facing !== facing) continue;
      const distance = distanceBetween(situation, family[0]);
      if (distance < least) [nearest, least] = [family, distance];
    }
    return nearest;
  }
}
