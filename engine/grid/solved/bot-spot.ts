import { sum } from '../../math/sum.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { parseRange } from '../../ranges/notation.ts';
import { actionsAt } from '../../solver/betting-tree.ts';
import { startingReaches } from '../../solver/boards.ts';
import {
  both,
  type Both,
  keyOf,
  positionsOf,
  type SizesByStreet,
  type SolverSpot,
  whyNotSolvable,
} from '../../solver/spot.ts';
import type { StrategyBot } from '../../strategy/strategy-bot.ts';
import { aggressionOf } from '../../table/action.ts';
import { lineOf } from '../../table/hand-record.ts';
import type { Hand } from '../../table/hand.ts';
import type { PublicNode } from '../../tree/public-node.ts';
import { Reach } from '../../tree/reach.ts';
import { Line } from '../line.ts';
import type { NodeCache } from '../node-cache.ts';
import { nearestAmong } from './losses.ts';
import { movesSinceStart, type SpotWishes } from './wishes.ts';

/** A size that less of a player's starting reach takes is left out, and counts as the nearest. */
const LEAST_SHARE = 0.002;

/**
 * The spot that a decision is part of. It starts where its street was first heads-up, with the bot's
 * reach as the ranges, and its tree has the sizes of the line so far and those that the bot uses most.
 */
export function spotOfBot(
  hand: Hand,
  bot: StrategyBot,
  wishes: SpotWishes,
  cache?: NodeCache,
): { spot: SolverSpot; notes: string[] } {
  const obstacle = whyNotSolvable(hand);
  if (obstacle !== undefined) throw new InputError(obstacle);
  const moves = movesSinceStart(hand);
  const start = moves.at(0)?.before ?? hand;
  const line = new Line(start, bot, cache);
  const positions = positionsOf(start);
  const found = both((player) => {
    const typed = wishes.ranges?.[player];
    if (!typed) return line.reachOf(positions[player]);
    const { weights } = parseRange(typed);
    return {
      reach: Reach.certain()
        .without(start.board)
        .scaledBy((combo) => weights[combo]),
      notes: [],
    };
  });
  const reaches = both((player) => found[player].reach);
  const addedSizes: Record<string, number[]> = {};
  for (const { before, played } of moves) {
    if (played.kind === 'bet' || played.kind === 'raise')
      addedSizes[keyOf(before)] = [played.streetTotal];
  }
  if (wishes.botSizes > 0) addBotSizes(line.node.offshoot(), reaches, wishes, addedSizes);
  const ranges = both((player) => [...reaches[player].toRange().weights]);
  const notes = found.flatMap((one) => one.notes);
  if (hand.setup.tournament) notes.push('The solver plays for chips, and not for the prizes.');
  return { spot: { line: lineOf(start), ranges, sizes: wishes.sizes, addedSizes }, notes };
}

/**
 * By combo, the reach at the end of a line of a bot that began the spot with the spot's range. Unlike
 * its own reach, this can be set beside the solution's.
 */
export function botReachWithin(spot: SolverSpot, line: Line): number[] {
  const { hand } = line.node;
  const reach = startingReaches(spot)[positionsOf(hand).indexOf(hand.actor)];
  return [...line.actorReach({ reach, actions: spot.line.actions.length }).toRange().weights];
}

/** Wherever the bot comes on this street, whatever its opponent does. */
function addBotSizes(
  root: PublicNode,
  starts: Both<Reach>,
  { sizes, botSizes }: { sizes: SizesByStreet; botSizes: number },
  addedSizes: Record<string, number[]>,
): void {
  const positions = positionsOf(root.hand);
  const least = starts.map(({ chances }) => LEAST_SHARE * sum(chances));
  const visit = (node: PublicNode, reaches: readonly (Reach | undefined)[]): void => {
    const { hand } = node;
    if (hand.phase !== 'betting' || reaches.every((reach) => !reach)) return;
    const player = positions.indexOf(hand.actor);
    const own = reaches[player];
    const branches = (own ? node.split(own).branches : [])
      .map((branch) => ({ ...branch, weight: sum(branch.reach.chances) }))
      .filter(({ weight }) => weight >= least[player])
      .sort((one, other) => other.weight - one.weight);
    const used = branches.map(({ action }) => aggressionOf(action)).filter((total) => total > 0);
    const key = keyOf(hand);
    if (used.length > 0) addedSizes[key] = [...(addedSizes[key] ?? []), ...used.slice(0, botSizes)];
    const actions = actionsAt(hand, { sizes, addedSizes }, true);
    actions.forEach((action, index) => {
      const taking = branches.find((branch) => nearestAmong(actions, branch.action) === index);
      visit(node.after(action), reaches.with(player, taking?.reach));
    });
  };
  visit(root, starts);
}
