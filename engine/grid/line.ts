import { drawsOf } from '../cards/draws.ts';
import { madeHandOf } from '../cards/made-hand.ts';
import { type Combo, HOLDINGS } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';
import { probabilityOf } from '../strategy/policy.ts';
import { type Action, raiseTo } from '../table/action.ts';
import { actionOf } from '../table/hand-record.ts';
import { positionName } from '../table/hand-setup.ts';
import type { Hand } from '../table/hand.ts';
import { wordingOf } from './protocol/action-wording.ts';
import type { GameNode, PolicySource } from './game-node.ts';
import { NodeCache } from './node-cache.ts';
import { type ComboReading, type GridChunk, liveCombos } from './reading.ts';
import { stepsOf } from './steps.ts';

export interface Opponent {
  readonly position: number;
  readonly range: HandRange;
}

interface Move {
  readonly node: GameNode;
  readonly action: Action;
}

/** A hand up to a decision, read as if the bot had played every seat. */
export class Line {
  /** The decision at the end of the line. */
  readonly node: GameNode;
  readonly #moves: readonly Move[];

  constructor(hand: Hand, bot: PolicySource, cache = new NodeCache()) {
    this.#moves = stepsOf(hand).flatMap((step) =>
      'played' in step
        ? { node: cache.nodeAt(step.before, bot), action: actionOf(step.played) }
        : [],
    );
    this.node = cache.nodeAt(hand, bot);
  }

  /** The live ones among `combos`, or all of them; but none when nobody is to act. */
  read(combos?: readonly Combo[]): GridChunk {
    const { board, actor, phase } = this.node.hand;
    if (phase !== 'betting') return { readings: [], notes: [] };
    const moves = this.#movesBy(actor);
    const readings = liveAmong(this.node, combos).map((combo): ComboReading => {
      const hole = HOLDINGS[combo];
      return {
        combo,
        reach: moves.reduce((reach, move) => reach && reach * chanceOf(move, combo), 1),
        policy: this.node.policyOf(combo),
        ...(board.length > 0 && {
          madeHand: madeHandOf(hole, board).kind,
          draws: drawsOf(hole, board),
        }),
      };
    });
    return { readings, notes: moves.flatMap(noteOnSize) };
  }

  /** The reach of each opponent who has not folded. An action that would empty one is passed over. */
  opponents(): { opponents: Opponent[]; notes: string[] } {
    const { board, actor, folded } = this.node.hand;
    const notes: string[] = [];
    const positions = [...folded.keys()].filter((seat) => seat !== actor && !folded[seat]);
    const opponents = positions.map((position) => {
      let range = HandRange.uniform().removeCards(board);
      for (const move of this.#movesBy(position)) {
        const narrowed = range.clone().scaleBy((_, combo) => chanceOf(move, combo));
        if (narrowed.isEmpty()) {
          notes.push(`${nameOf(move)} leaves no reach, so the range from before it stands in.`);
        } else {
          range = narrowed;
          notes.push(...noteOnSize(move));
        }
      }
      return { position, range };
    });
    return { opponents, notes };
  }

  #movesBy(position: number): Move[] {
    return this.#moves.filter(({ node }) => node.hand.actor === position);
  }
}

export function liveAmong({ hand }: GameNode, combos: readonly Combo[] | undefined): Combo[] {
  const wanted = combos && new Set(combos);
  return liveCombos(hand.board).filter((combo) => wanted?.has(combo) ?? true);
}

function chanceOf({ node, action }: Move, combo: Combo): number {
  if (action.kind !== 'raise') return Math.min(1, probabilityOf(node.policyOf(combo), action));
  const { menu } = node;
  const size = menu.nearestUsed(action.to);
  return size === undefined ? 0 : menu.strategyOf(node.policyOf(combo))[menu.slotOf(raiseTo(size))];
}

function noteOnSize(move: Move): string[] {
  const { node, action } = move;
  if (action.kind !== 'raise') return [];
  const size = node.menu.nearestUsed(action.to) ?? action.to;
  if (size === action.to) return [];
  const { name } = wordingOf(node.hand, raiseTo(size));
  return [`${nameOf(move)} counts as "${name}", the nearest of the bot's sizes.`];
}

function nameOf({ node: { hand }, action }: Move): string {
  const player = positionName(hand.actor, hand.seats);
  return `The ${hand.street} "${wordingOf(hand, action).name}" by ${player}`;
}
