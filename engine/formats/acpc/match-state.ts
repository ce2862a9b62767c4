import { type Card, formatCards, type Holding, parseCards } from '../../cards/card.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { TableView } from '../../table/table-view.ts';
import { ACTION_PATTERN, formatBetting } from './betting.ts';

export const VERSION_LINE = 'VERSION:2.0.0';
export const LINE_END = '\r\n';

/** What one seat is told. Positions are numbered as ours are: 0 is left of the button. */
export interface MatchState {
  readonly position: number;
  readonly handNumber: number;
  /** The actions of each street that has been reached. */
  readonly rounds: readonly (readonly string[])[];
  /** By position; empty where they are hidden. */
  readonly holes: readonly (readonly Card[])[];
  readonly board: readonly Card[];
}

const CARD = '[2-9TJQKA][cdhs]';
const HOLE = `(?:${CARD}${CARD})?`;
const BOARD = `(?:/(?:${CARD}){3}(?:/${CARD}){0,2})?`;
const STATE = new RegExp(
  `^MATCHSTATE:(\\d+):(\\d+):((?:${ACTION_PATTERN}|/)*):(${HOLE}(?:\\|${HOLE})+)(${BOARD})$`,
);

/** Either side may send these, and the other ignores them. */
export const isComment = (line: string): boolean => /^([#;]|$)/.test(line);

export const speaksVersion2 = (line: string): boolean => /^VERSION:2\.\d+\.\d+/.test(line);

/** Other seats' cards appear only at a showdown, and only if they have not folded. */
export function formatMatchState(
  table: TableView,
  holes: readonly Holding[],
  { position, handNumber }: Pick<MatchState, 'position' | 'handNumber'>,
): string {
  const isShown = (seat: number): boolean =>
    seat === position || (table.phase === 'showdown' && !table.folded[seat]);
  const seen = holes.map((hole, seat) => (isShown(seat) ? formatCards(hole) : ''));
  const { board } = table;
  const streets = [board.slice(0, 3), board.slice(3, 4), board.slice(4)].map(formatCards);
  const cards = [seen.join('|'), ...streets.filter(Boolean)].join('/');
  return `MATCHSTATE:${position}:${handNumber}:${formatBetting(table)}:${cards}`;
}

/** Throws an InputError that says what is wrong with the line. */
export function parseMatchState(line: string): MatchState {
  const [, position, handNumber, betting, holeText, boardText] = STATE.exec(line) ?? [];
  if (position === undefined) throw new InputError("it is not a no-limit hold'em MATCHSTATE");
  // Read together first, because that finds a card that appears twice.
  parseCards((holeText + boardText).replace(/[|/]/g, ''));
  const holes = holeText.split('|').map(parseCards);
  if (!holes[Number(position)]?.length) throw new InputError(`position ${position} has no cards`);
  const rounds = betting
    .split('/')
    .map((round) => round.match(new RegExp(ACTION_PATTERN, 'g')) ?? []);
  if (rounds.length !== boardText.split('/').length) {
    throw new InputError('the betting and the board are on different streets');
  }
  const board = parseCards(boardText.replaceAll('/', ''));
  return { position: Number(position), handNumber: Number(handNumber), rounds, holes, board };
}

export const formatReply = (state: string, action: string): string => `${state}:${action}`;

/** A reply is the state that it answers and then an action. Undefined if it has no such parts. */
export function parseReply(line: string): { state: string; action: string } | undefined {
  const cut = line.lastIndexOf(':');
  const state = line.slice(0, cut);
  return STATE.test(state) ? { state, action: line.slice(cut + 1) } : undefined;
}
