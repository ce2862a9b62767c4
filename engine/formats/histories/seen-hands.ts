import { Hasher } from '../../math/digest.ts';
import type { HandRecord } from '../../table/hand-record.ts';

/** With a double's 53 bits in each, this keeps all 64 bits of a digest, and no set grows too large. */
const SETS = 1 << 11;

/**
 * Tells a repeated hand from a new one. A number alone does not, since every match and every run
 * counts from the start, so the players and the play must be the same too.
 */
export class SeenHands {
  readonly #sets: (Set<number> | undefined)[] = [];

  /** False if the hand was added before. */
  add(
    id: string,
    { players = [], setup, actions, board, holes, chipsPerUnit = 1 }: HandRecord,
  ): boolean {
    const hasher = new Hasher();
    const words = [id, ...players].join('\n');
    for (let at = 0; at < words.length; at++) hasher.add(words.charCodeAt(at));
    for (const stack of setup.stacks) hasher.add(Math.round((stack * 100) / chipsPerUnit));
    for (const { paid } of actions) hasher.add(Math.round((paid * 100) / chipsPerUnit));
    for (const card of board) hasher.add(card);
    // Two players' histories of one hand show different cards.
    if (holes.every(([one, other]) => one !== null && other !== null)) {
      for (const hole of holes) for (const card of hole) hasher.add(card ?? 0);
    }
    const [high, low] = hasher.digest;
    const set = (this.#sets[high % SETS] ??= new Set());
    const { size } = set;
    return set.add(Math.floor(high / SETS) * 0x1_0000_0000 + low).size > size;
  }
}
