import { InputError } from '../problems/diagnostic.ts';
import { parseRange } from '../ranges/notation.ts';
import { ACTION_LETTERS, type ListedSeat, STAGES } from './listed-hand.ts';

/** As it was typed, and empty where anything will do. All but `id` must hold for one seat. */
export interface HandFilter {
  /** Any part of it. */
  readonly id: string;
  readonly player: string;
  readonly position: string;
  /** A range. */
  readonly cards: string;
  /** The seat got at least this far. */
  readonly street: (typeof STAGES)[number] | '';
  readonly line: string;
}

export const NO_FILTER: HandFilter = {
  id: '',
  player: '',
  position: '',
  cards: '',
  street: '',
  line: '',
};

const LETTERS = Object.values(ACTION_LETTERS).join('');
const STREET_PATTERN = new RegExp(`^[${LETTERS}]*\\*?$`);

/** `r/b` is a raise and then a bet on the flop, whatever follows. `*` is the rest of a street. */
export function parseLinePattern(text: string): RegExp {
  const parts = text.toLowerCase().replace(/\s/g, '').split('/');
  if (parts.length > 4) throw new InputError('a line has four streets at most');
  const bad = parts.find((part) => !STREET_PATTERN.test(part));
  if (bad !== undefined) {
    const key = Object.entries(ACTION_LETTERS).map(([kind, letter]) => `${letter} (${kind})`);
    throw new InputError(`"${bad}" is not a street's actions: use ${key.join(', ')}, and a last *`);
  }
  const streets = parts.map((part) => (part || '*').replace('*', `[${LETTERS}]*`));
  return new RegExp(`^${streets.join('/')}(/|$)`);
}

/** The player of just that name if there is one, and otherwise all whose names hold the text. */
export function playersNamed(typed: string, players: Iterable<string>): Set<string> {
  const names = [...players];
  if (names.includes(typed)) return new Set([typed]);
  const part = typed.trim().toLowerCase();
  return new Set(names.filter((name) => name.toLowerCase().includes(part)));
}

export function seatTestOf(
  filter: HandFilter,
  players: Iterable<string>,
): (seat: ListedSeat) => boolean {
  const named = filter.player === '' ? undefined : playersNamed(filter.player, players);
  const range = filter.cards.trim() === '' ? undefined : parseRange(filter.cards);
  const pattern = filter.line.trim() === '' ? undefined : parseLinePattern(filter.line);
  const least = filter.street === '' ? 0 : STAGES.indexOf(filter.street);
  return ({ player, position, combo, line, stage }) =>
    stage >= least &&
    (filter.position === '' || position === filter.position) &&
    (named === undefined || named.has(player)) &&
    (range === undefined || (combo !== undefined && range.weights[combo] > 0)) &&
    (pattern === undefined || pattern.test(line));
}
