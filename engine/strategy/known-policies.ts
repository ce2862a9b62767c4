import type { Combo } from '../ranges/combos.ts';
import type { PublicLine } from '../table/hand-record.ts';
import type { Policy } from './policy.ts';

/** Counted in policies: some tens of megabytes. */
const ROOM = 100_000;
const SIZE_OF_SPOT = 3;

type Dealt = Pick<PublicLine, 'board'>;

interface Shelf {
  readonly bySpot: Map<string, Map<Combo, Policy>>;
  size: number;
}

const emptyShelf = (): Shelf => ({ bySpot: new Map(), size: 0 });

/** Policies by spot and combo. Nothing is forgotten until the owner says that it may be. */
export class KnownPolicies {
  /** Spots before the flop come up again and again, so the others must not crowd them out. */
  #shelves = [emptyShelf(), emptyShelf()];

  at(key: string, dealt: Dealt): ReadonlyMap<Combo, Policy> | undefined {
    return this.#shelfFor(dealt).bySpot.get(key);
  }

  add(
    key: string,
    { line, combos }: { readonly line: Dealt; readonly combos: readonly Combo[] },
    policies: readonly Policy[],
  ): void {
    const shelf = this.#shelfFor(line);
    const known = shelf.bySpot.get(key) ?? new Map<Combo, Policy>();
    shelf.size += combos.length + (known.size === 0 ? SIZE_OF_SPOT : 0);
    combos.forEach((combo, at) => known.set(combo, policies[at]));
    shelf.bySpot.set(key, known);
  }

  makeRoom(): void {
    this.#shelves = this.#shelves.map((shelf) => (shelf.size > ROOM ? emptyShelf() : shelf));
  }

  #shelfFor({ board }: Dealt): Shelf {
    return this.#shelves[Math.sign(board.length)];
  }
}
