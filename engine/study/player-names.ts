import { quoted } from '../config/wording.ts';
import { formatPlayer } from '../formats/phh/notation.ts';
import { InputError } from '../problems/diagnostic.ts';
import { didYouMean, nearestName } from '../problems/nearest-name.ts';
import type { HandRecord } from '../table/hand-record.ts';

/** By position. Players whom a hand does not name go by PHH's `p1`, `p2` and so on. */
export function playerNamesOf({ players, holes }: HandRecord): readonly string[] {
  return players ?? holes.map((_, position) => formatPlayer(position));
}

/** Enough to suggest a name from, without keeping all the names of a large site. */
const MOST_NAMES = 10_000;

/** Picks out one player of the hands, or all of them. */
export class PlayerChoice {
  readonly #name: string | undefined;
  readonly #others = new Set<string>();
  #isFound = false;

  constructor(name?: string) {
    this.#name = name;
  }

  /** Whether each position of this hand is wanted. */
  in(record: HandRecord): boolean[] {
    return playerNamesOf(record).map((name) => {
      const isWanted = this.#name === undefined || name === this.#name;
      this.#isFound ||= isWanted;
      if (!this.#isFound && this.#others.size < MOST_NAMES) this.#others.add(name);
      return isWanted;
    });
  }

  /** Throws an InputError unless a wanted player has been in some hand. */
  requireFound(): void {
    if (this.#isFound) return;
    if (this.#name === undefined || this.#others.size === 0)
      throw new InputError('no hand could be read');
    const hint = didYouMean(nearestName(this.#name, this.#others)) || '; `stats` lists the players';
    throw new InputError(`no hand has a player named ${quoted(this.#name)}${hint}`);
  }
}
