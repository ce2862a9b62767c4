/**
 * A grid shows what a bot does with every holding at one decision. The bot is put in every seat and
 * asked about each earlier action, which gives each seat's reach. `evs/` then plays on from the
 * decision to value each action, and `protocol/` reads the request and writes the response.
 */

import { drawsOf } from '../cards/draws.ts';
import { HOLDINGS, type Combo } from '../ranges/combos.ts';
import { probabilityOf, type Policy } from '../strategy/policy.ts';
import type { StrategyBot } from '../strategy/strategy-bot.ts';
import { raiseTo, type Action } from '../table/action.ts';
import { actionOf } from '../table/hand-record.ts';
import { positionNameIn } from '../table/hand-setup.ts';
import type { Hand } from '../table/hand.ts';
import type { PublicNode } from '../tree/public-node.ts';
import { Reach } from '../tree/reach.ts';
import { NodeCache } from './node-cache.ts';
import { menuAt } from './node-menu.ts';
import { wordingOf } from './protocol/action-wording.ts';
import { liveCombos, type ComboReading, type GridChunk } from './reading.ts';
import { stepsOf } from './steps.ts';

export interface Opponent {
  readonly position: number;
  readonly reach: Reach;
}

/** What a seat had once so many actions had been taken. */
interface EarlierReach {
  readonly reach: Reach;
  readonly actions: number;
}

interface Move {
  readonly node: PublicNode;
  readonly action: Action;
}

/** A hand up to a decision, read as if the bot had played every seat. */
export class Line {
  /** The decision at the end of the line. */
  readonly node: PublicNode;
  readonly #moves: readonly Move[];

  constructor(hand: Hand, bot: StrategyBot, cache = new NodeCache()) {
    this.#moves = stepsOf(hand).flatMap((step) =>
      'played' in step
        ? { node: cache.nodeAt(step.before, bot), action: actionOf(step.played) }
        : [],
    );
    this.node = cache.nodeAt(hand, bot);
  }

  /** The live ones among `combos`, or all of them; but none when nobody is to act. */
  read(combos?: readonly Combo[], withReasons = true): GridChunk {
    const { board, actor, phase } = this.node.hand;
    if (phase !== 'betting') return { readings: [], notes: [] };
    const moves = this.#movesBy(actor);
    const live = Uint16Array.from(liveAmong(this.node, combos));
    const { weights } = this.actorReach({ reach: Reach.certain(live), actions: 0 }).toRange();
    const readings = this.node.policiesOf(live, withReasons).map((policy, at): ComboReading => {
      const combo = live[at];
      const hole = HOLDINGS[combo];
      return {
        combo,
        reach: weights[combo],
        policy,
        ...(withReasons &&
          board.length > 0 && {
            draws: drawsOf(hole, board),
          }),
      };
    });
    return { readings, notes: moves.flatMap(noteOnSize) };
  }

  /** It may be empty. */
  actorReach(from: EarlierReach): Reach {
    const { actor, board } = this.node.hand;
    return this.#movesBy(actor, from.actions).reduce(narrowedBy, from.reach.without(board));
  }

  /** The reach of each opponent who has not folded. An action that would empty one is passed over. */
  opponents(): { opponents: Opponent[]; notes: string[] } {
    const { actor, folded } = this.node.hand;
    const positions = [...folded.keys()].filter((seat) => seat !== actor && !folded[seat]);
    const found = positions.map((position) => ({ position, ...this.reachOf(position) }));
    const opponents = found.map(({ position, reach }) => ({ position, reach }));
    return { opponents, notes: found.flatMap(({ notes }) => notes) };
  }

  /** That of any seat, with the same stand-in for an empty one. */
  reachOf(
    position: number,
    from: EarlierReach = { reach: Reach.certain(), actions: 0 },
  ): { reach: Reach; notes: string[] } {
    const notes: string[] = [];
    let reach = from.reach.without(this.node.hand.board);
    for (const move of this.#movesBy(position, from.actions)) {
      const narrowed = narrowedBy(reach, move);
      if (narrowed.isEmpty) {
        notes.push(`${nameOf(move)} leaves no reach, so the range from before it stands in.`);
      } else {
        reach = narrowed;
        notes.push(...noteOnSize(move));
      }
    }
    return { reach, notes };
  }

  #movesBy(position: number, first = 0): Move[] {
    return this.#moves.slice(first).filter(({ node }) => node.hand.actor === position);
  }
}

export function liveAmong({ hand }: PublicNode, combos: readonly Combo[] | undefined): Combo[] {
  const wanted = combos && new Set(combos);
  return liveCombos(hand.board).filter((combo) => wanted?.has(combo) ?? true);
}

function narrowedBy(reach: Reach, move: Move): Reach {
  const policies = move.node.policiesOf(reach.combos);
  return reach.scaledBy((_, at) => chanceOf(move, policies[at]));
}

function chanceOf({ node, action }: Move, policy: Policy): number {
  if (action.kind !== 'raise') return Math.min(1, probabilityOf(policy, action));
  const menu = menuAt(node);
  const size = menu.nearestUsed(action.to);
  return size === undefined ? 0 : menu.strategyOf(policy)[menu.slotOf(raiseTo(size))];
}

function noteOnSize(move: Move): string[] {
  const { node, action } = move;
  if (action.kind !== 'raise') return [];
  const size = menuAt(node).nearestUsed(action.to) ?? action.to;
  if (size === action.to) return [];
  const { name } = wordingOf(node.hand, raiseTo(size));
  return [`${nameOf(move)} counts as "${name}", the nearest of the bot's sizes.`];
}

function nameOf({ node: { hand }, action }: Move): string {
  const player = positionNameIn(hand.setup, hand.actor);
  return `The ${hand.street} "${wordingOf(hand, action).name}" by ${player}`;
}
