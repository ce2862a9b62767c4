import { isAggressive, type PlayedAction, type Street } from '../../table/action.ts';
import type { PublicLine } from '../../table/hand-record.ts';
import type { Occasion } from '../gen3/occasions.ts';
import { seatsBehind } from '../shared/preflop.ts';
import { NOBODY } from '../shared/situation.ts';

/**
 * What a seat is answering before the flop. `steal` is a lone raise from the button or later, and
 * `cold` means that the seat has yet to put in chips of its own will.
 */
export const PREFLOP_SITUATIONS = [
  'unopened',
  'limpers',
  'cold_steal',
  'cold_raise',
  'big_blind_steal',
  'big_blind_raise',
  'cold_reraise',
  'raise_after_calling',
  'three_bet',
  'four_bet',
] as const;

export const POSTFLOP_STREETS = ['flop', 'turn', 'river'] as const;
export const UNBET = ['initiative', 'unbet'] as const;
export const FACING = ['conti_bet', 'bet', 'raise', 'reraise'] as const;
const OCCASIONS: readonly Occasion[] = [...UNBET, ...FACING];

/** A place in the lists of what was counted and estimated: first those before the flop. */
export type Situation = number;

export const SITUATION_COUNT =
  PREFLOP_SITUATIONS.length + POSTFLOP_STREETS.length * OCCASIONS.length;

export const PREFLOP = Object.fromEntries(
  PREFLOP_SITUATIONS.map((name, at) => [name, at]),
) as Readonly<Record<(typeof PREFLOP_SITUATIONS)[number], Situation>>;

export function postflopSituation(street: Street, occasion: Occasion): Situation {
  const streetsBefore = street === 'river' ? 2 : Number(street === 'turn');
  return PREFLOP_SITUATIONS.length + streetsBefore * OCCASIONS.length + OCCASIONS.indexOf(occasion);
}

export const onEveryStreet = (occasions: readonly Occasion[]): Situation[] =>
  POSTFLOP_STREETS.flatMap((street) => occasions.map((one) => postflopSituation(street, one)));

const SEATS_BEHIND_BUTTON = 2;

/** Follows the actions before the flop, and says which situation any seat would be in next. */
export class PreflopStory {
  readonly #table: Pick<PublicLine, 'setup'>;
  #raises = 0;
  #opener = NOBODY;
  /** Sets of positions, as bits. */
  #callers = 0;
  #raisers = 0;

  constructor(table: Pick<PublicLine, 'setup'>) {
    this.#table = table;
  }

  add(action: Pick<PlayedAction, 'kind' | 'position'>): void {
    if (action.kind === 'call') this.#callers |= 1 << action.position;
    if (!isAggressive(action)) return;
    this.#raisers |= 1 << action.position;
    if (this.#raises++ === 0) this.#opener = action.position;
  }

  situationOf(position: number): Situation {
    const seat = 1 << position;
    if (this.#raises === 0) return this.#callers === 0 ? PREFLOP.unopened : PREFLOP.limpers;
    if (this.#raisers & seat) return this.#raises === 2 ? PREFLOP.three_bet : PREFLOP.four_bet;
    if (this.#callers & seat) return PREFLOP.raise_after_calling;
    if (this.#raises > 1) return PREFLOP.cold_reraise;
    const isSteal =
      this.#callers === 0 && seatsBehind(this.#table, this.#opener) <= SEATS_BEHIND_BUTTON;
    if (seatsBehind(this.#table, position) > 0) {
      return isSteal ? PREFLOP.cold_steal : PREFLOP.cold_raise;
    }
    return isSteal ? PREFLOP.big_blind_steal : PREFLOP.big_blind_raise;
  }
}
