import { formatCards, parseCards, type Card } from '../../../../engine/cards/card.ts';
import { requestAt } from '../../../../engine/grid/protocol/request-from-record.ts';
import type { GridRequest, RequestEntry } from '../../../../engine/grid/protocol/request-json.ts';
import { parseRequest } from '../../../../engine/grid/protocol/request.ts';
import { InputError } from '../../../../engine/problems/diagnostic.ts';
import { aggressionOf, type Action } from '../../../../engine/table/action.ts';

export type TableChoice = Omit<GridRequest['hand'], 'actions'>;

/** A line, and a place in it. What lies beyond the cursor is kept until the line is left. */
export interface Walk {
  readonly table: TableChoice;
  readonly entries: readonly RequestEntry[];
  /** How many of the entries have been played. */
  readonly cursor: number;
  /** The cards last dealt, which are offered again where the line has lost them. */
  readonly board: readonly Card[];
}

export const FIRST_WALK: Walk = {
  table: {
    small_blind: 50,
    big_blind: 100,
    dealer_seat: 1,
    players: [0, 1].map((seat) => ({ seat_no: seat, stack: 10_000 })),
  },
  entries: [],
  cursor: 0,
  board: [],
};

/** At the request's end, with seats numbered by position. Throws an InputError for a bad one. */
export function walkOf(request: GridRequest): Walk {
  const { hand } = parseRequest(request);
  const { actions, ...table } = requestAt(hand, hand.actions.length).hand;
  const entries = actions?.entries ?? [];
  return { table, entries, cursor: entries.length, board: hand.board };
}

export function requestOf({ table, entries, cursor }: Walk): GridRequest {
  const actions = { entries: entries.slice(0, cursor) };
  return { protocol_ver: 'v2', hand: { ...table, actions } };
}

/** Another action leaves as much of the later line as is still legal. */
export function afterAction(walk: Walk, action: Action): Walk {
  const { entries, cursor } = walk;
  const next = entries.at(cursor);
  const isKnown = (next?.action === 'fold' ? -1 : (next?.amount ?? 0)) === aggressionOf(action);
  if (next && isKnown) return { ...walk, cursor: cursor + 1 };
  let changed = branch(
    walk,
    { action: action.kind, ...('to' in action && { amount: action.to }) },
    [],
  );
  for (const later of entries.slice(cursor + 1)) {
    const longer = { ...changed, entries: [...changed.entries, later] };
    if (isLegal(longer)) changed = longer;
    // The actions of a street whose cards are not due must not be taken for this street's.
    else if (later.action === 'deal') break;
  }
  return changed;
}

/** Other cards leave the later actions as they were, up to a deal that needs one of them. */
export function afterDeal(walk: Walk, cards: readonly Card[]): Walk {
  const later = walk.entries.slice(walk.cursor + 1);
  const clash = later.findIndex((entry) =>
    parseCards(entry.cards ?? '').some((card) => cards.includes(card)),
  );
  const deal = { action: 'deal', cards: formatCards(cards) } as const;
  const dealt = parseRequest(requestOf(walk)).hand.board;
  const rest = walk.board.slice(dealt.length + cards.length);
  const board = [...dealt, ...cards, ...(rest.some((card) => cards.includes(card)) ? [] : rest)];
  return { ...branch(walk, deal, clash < 0 ? later : later.slice(0, clash)), board };
}

function branch(walk: Walk, entry: RequestEntry, later: readonly RequestEntry[]): Walk {
  const entries = [...walk.entries.slice(0, walk.cursor), entry, ...later];
  return { ...walk, entries, cursor: walk.cursor + 1 };
}

function isLegal(walk: Walk): boolean {
  try {
    parseRequest(requestOf({ ...walk, cursor: Infinity }));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
