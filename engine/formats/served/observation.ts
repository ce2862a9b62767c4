import { type Card, type Holding, rankOf, suitOf } from '../../cards/card.ts';
import { drawsOf } from '../../cards/draws.ts';
import { ranksOf, sizeOf } from '../../cards/rank-set.ts';
import { rankingOn } from '../../equity/board-ranking.ts';
import { CLASS_COUNT, classOf } from '../../ranges/combos.ts';
import { PREFLOP_RANKING } from '../../ranges/preflop-ranking.ts';
import { isAggressive } from '../../table/action.ts';
import { MAX_SEATS, positionNameIn } from '../../table/hand-setup.ts';
import type { TableView } from '../../table/table-view.ts';
import { HOLDING_FEATURES, SPOT_FEATURES } from './observation-layout.ts';

const ACE = 12;
const FULL_BOARD = 5;
const MOST_COUNTED = 4;
/** An amount of this many big blinds is encoded as a half. */
const HALF_WAY = 20;

type Features<Names extends readonly string[]> = Record<Names[number], number | boolean>;

/** Four decimals keep messages short, and an export equal to what a seated model is sent. */
const listed = <Names extends readonly string[]>(names: Names, values: Features<Names>): number[] =>
  names.map((name: Names[number]) => Math.round(Number(values[name]) * 1e4) / 1e4);

export function spotObservation(table: TableView): number[] {
  const { setup, street, seats, actor, board, pot, toCall, stacks, bets, folded } = table;
  const opponents = [...folded.keys()].filter((seat) => seat !== actor && !folded[seat]);
  const covered = Math.max(...opponents.map((seat) => stacks[seat] + bets[seat])) - bets[actor];
  const effective = Math.max(0, Math.min(stacks[actor], covered));
  const raises = table.actions.filter(isAggressive);
  const position = positionNameIn(setup, actor);
  const squashed = (chips: number): number => chips / (chips + HALF_WAY * setup.bigBlind);
  const counted = (count: number): number => Math.min(count, MOST_COUNTED) / MOST_COUNTED;
  return listed(SPOT_FEATURES, {
    preflop: street === 'preflop',
    flop: street === 'flop',
    turn: street === 'turn',
    river: street === 'river',
    seats: seats / MAX_SEATS,
    opponents: opponents.length / (MAX_SEATS - 1),
    opponents_after: opponents.filter((seat) => seat > actor).length / (MAX_SEATS - 1),
    button: position === 'BTN',
    small_blind: position === 'SB',
    big_blind: position === 'BB',
    pot: squashed(pot),
    bet: squashed(table.currentBet),
    stack: squashed(effective),
    depth: effective / (effective + pot),
    price: toCall / (pot + toCall),
    commitment: toCall / stacks[actor],
    raises: counted(table.raises),
    callers: counted(table.callers),
    earlier_raises: counted(raises.length - table.raises),
    initiative: raises.findLast((one) => one.street !== street)?.position === actor,
    can_raise: table.canRaise,
    board_high: Math.max(0, ...board.map(rankOf)) / ACE,
    board_paired: sizeOf(ranksOf(board)) < board.length,
    board_suited: mostOfOneSuit(board) / FULL_BOARD,
    board_connected: mostOfOneStraight(board) / FULL_BOARD,
  });
}

export function holdingObservation(hole: Holding, board: readonly Card[]): number[] {
  const draws = board.length === 0 ? undefined : drawsOf(hole, board);
  return listed(HOLDING_FEATURES, {
    high: rankOf(hole[0]) / ACE,
    low: rankOf(hole[1]) / ACE,
    pair: rankOf(hole[0]) === rankOf(hole[1]),
    suited: suitOf(hole[0]) === suitOf(hole[1]),
    preflop_rank: 1 - PREFLOP_RANKING.indexOf(classOf(hole)) / (CLASS_COUNT - 1),
    strength: board.length === 0 ? 0 : rankingOn(board).strengthOf(hole),
    flush_draw: draws?.flushDraw ?? false,
    straight_draw: Math.min(draws?.straightRanks ?? 0, 2) / 2,
    overcards: (draws?.overcards ?? 0) / 2,
  });
}

const mostOfOneSuit = (board: readonly Card[]): number =>
  Math.max(0, ...board.map((one) => board.filter((card) => suitOf(card) === suitOf(one)).length));

function mostOfOneStraight(board: readonly Card[]): number {
  const ranks = ranksOf(board);
  const withLowAce = (ranks << 1) | (ranks >> ACE);
  return Math.max(...Array.from({ length: 10 }, (_, low) => sizeOf((withLowAce >> low) & 0b11111)));
}
