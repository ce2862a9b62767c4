import { type Card, DECK_SIZE } from '../cards/card.ts';
import { SharedBoard } from '../cards/evaluator.ts';
import { COMBO_COUNT } from '../ranges/combos.ts';
import { HIGH_CARDS, LOW_CARDS, type Reach } from '../tree/reach.ts';
import { both, type Both } from './spot.ts';

/** A player's holdings on one board, in the order of its vectors: on the river, weakest first. */
export interface Holdings {
  readonly combos: Uint16Array;
  /** All 0 before the river. */
  readonly strengths: Uint16Array;
}

const LANES = 4;
const COMBO_BITS = 11;

/** The numbers in a vector, which is whole SIMD words. */
export const widthFor = (holdings: number): number => Math.ceil(holdings / LANES) * LANES;

export function holdingsOn(cards: readonly Card[], reaches: Both<Reach>): Both<Holdings> {
  const evaluator = cards.length === 5 ? new SharedBoard(cards) : undefined;
  return both((player) => {
    const { combos } = reaches[player].without(cards);
    const keys = new Uint32Array(combos.length);
    for (let at = 0; at < keys.length; at++) {
      const strength = evaluator?.valueWith(HIGH_CARDS[combos[at]], LOW_CARDS[combos[at]]) ?? 0;
      keys[at] = (strength << COMBO_BITS) | combos[at];
    }
    keys.sort();
    const sorted = {
      combos: new Uint16Array(keys.length),
      strengths: new Uint16Array(keys.length),
    };
    for (let at = 0; at < keys.length; at++) {
      sorted.combos[at] = keys[at] & ((1 << COMBO_BITS) - 1);
      sorted.strengths[at] = keys[at] >> COMBO_BITS;
    }
    return sorted;
  });
}

/** By combo. */
export function placesOf({ combos }: Holdings): Uint16Array {
  const places = new Uint16Array(COMBO_COUNT);
  for (let at = 0; at < combos.length; at++) places[combos[at]] = at;
  return places;
}

// The tables that assembly/endings.ts describes. The ledger's entry for a holding is four words.
const [TOTAL, WITH_HIGH, WITH_LOW, OWN] = [0, 1, 2, 3];
const wordOf = (place: number, word: number): number => 4 * (place + 1) + word;

export const LINK_LENGTH = 2;
export const MEETING_LENGTH = 9;

export function linksOf({ combos }: Holdings): Uint16Array {
  const links = new Uint16Array(widthFor(combos.length) * LINK_LENGTH);
  const latest = new Uint16Array(DECK_SIZE);
  for (let at = 0; at < combos.length; at++) {
    links[at * LINK_LENGTH] = latest[HIGH_CARDS[combos[at]]];
    links[at * LINK_LENGTH + 1] = latest[LOW_CARDS[combos[at]]];
    pass(combos, at, latest);
  }
  return links;
}

export function meetingsOf(own: Holdings, other: Holdings): Uint16Array {
  const meetings = new Uint16Array(widthFor(own.combos.length) * MEETING_LENGTH);
  /** For each own holding, the sums over the other's that are weaker than it is with `lead`. */
  const fill = (field: number, lead: number, hasTotal: boolean): void => {
    const latest = new Uint16Array(DECK_SIZE);
    for (let at = 0, passed = 0; at < own.combos.length; at++) {
      while (passed < other.combos.length && other.strengths[passed] < own.strengths[at] + lead) {
        pass(other.combos, passed++, latest);
      }
      let to = at * MEETING_LENGTH + field;
      if (hasTotal) meetings[to++] = wordOf(passed - 1, TOTAL);
      meetings[to] = latest[HIGH_CARDS[own.combos[at]]];
      meetings[to + 1] = latest[LOW_CARDS[own.combos[at]]];
    }
  };
  fill(0, 0, true);
  fill(3, 1, true);
  fill(6, 1 << 16, false);
  const places = placesOf(other);
  for (let at = 0; at < own.combos.length; at++) {
    const place = places[own.combos[at]];
    if (other.combos[place] === own.combos[at]) {
      meetings[(at + 1) * MEETING_LENGTH - 1] = wordOf(place, OWN);
    }
  }
  return meetings;
}

function pass(combos: Uint16Array, place: number, latest: Uint16Array): void {
  latest[HIGH_CARDS[combos[place]]] = wordOf(place, WITH_HIGH);
  latest[LOW_CARDS[combos[place]]] = wordOf(place, WITH_LOW);
}
