// Sweep points and replays go on from the same memory, and every session starts from the same empty
// one. A plug-in that wrote to it would carry a deal from one rotation into the next, so it is frozen.
import { z } from 'zod';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import type { PlayerStats } from '../../../engine/stats/player-stats.ts';
import type { Learning, Memory } from '../../../engine/strategy/memory.ts';
import type { PublicHand } from '../../../engine/table/observed-hand.ts';
import { copyOfSetup } from './table-copies.ts';

const LEARNING = z.strictObject({
  halfLife: z.union([z.number().positive(), z.literal(Infinity)], 'must be above 0').optional(),
  empty: z.unknown().optional(),
  observe: z.custom((given) => typeof given === 'function', 'must be a function').optional(),
});

export function guardedLearning(given: Learning, type: string): Learning {
  const { error } = LEARNING.safeParse(given);
  if (error) {
    const faults = error.issues.map(({ path, message }) => [...path, message].join(' '));
    throw new Error(`learning of "${type}": ${faults.join('; ')}`);
  }
  const [{ halfLife }, observe] = [given, given.observe?.bind(given)];
  const empty = frozen(given.empty, type);
  if (observe === undefined) return { halfLife, empty };
  return {
    halfLife,
    empty,
    observe(own, hand) {
      const { position, hole } = hand;
      let next: unknown;
      try {
        next = observe(own, { ...copyOfHand(hand), position, hole: [hole[0], hole[1]] });
      } catch (cause) {
        if (!/read.only|not extensible/.test(messageOf(cause))) throw cause;
        throw new Error(`${messageOf(cause)}; memory is frozen, so return a changed copy`, {
          cause,
        });
      }
      if (next === undefined && own !== undefined) {
        throw new Error(`observe of "${type}" must return its memory`);
      }
      return frozen(next, type);
    },
  };
}

/** A strategy's memory, with nothing in it that the game or another bot also holds. */
export function privateMemory<Own>(live: Memory<Own>, type: string): Memory<Own> {
  const { hands, players, own } = live;
  return {
    hands,
    players: players.slice(),
    own,
    statsAt(position) {
      if (!(position in players)) {
        throw new Error(
          `statsAt takes a position from 0 to ${players.length - 1}, not ${position}`,
        );
      }
      return privateStats(live.statsAt(position), type);
    },
  };
}

/** Statistics are read many times in a hand, and a showing in many hands. */
const statsCopies = new WeakMap<PlayerStats, PlayerStats>();
const handCopies = new WeakMap<PublicHand, PublicHand>();

function privateStats(stats: PlayerStats, type: string): PlayerStats {
  return remembered(statsCopies, stats, () => {
    const showings = stats.showings.map(({ hand, position }) => ({
      hand: remembered(handCopies, hand, () => copyOfHand(hand)),
      position,
    }));
    return frozen({ ...stats, showings }, type);
  });
}

function remembered<Item extends object>(
  copies: WeakMap<Item, Item>,
  original: Item,
  copy: () => Item,
): Item {
  if (!copies.has(original)) copies.set(original, copy());
  return copies.get(original) as Item;
}

function copyOfHand({ setup, board, actions, players, shown, winnings }: PublicHand): PublicHand {
  return {
    setup: copyOfSetup(setup),
    board: board.slice(),
    actions: actions.map((action) => ({ ...action })),
    players: players.slice(),
    shown: shown.map((hole) => hole && [hole[0], hole[1]]),
    winnings: winnings.slice(),
  };
}

/** To any depth, which `Object.isFrozen` cannot tell. So only what a hand adds is visited. */
const deeplyFrozen = new WeakSet();
const PLAIN: readonly unknown[] = [Object.prototype, Array.prototype, null];

function frozen<Value>(value: Value, type: string): Value {
  const isHolder = typeof value === 'function' || (typeof value === 'object' && value !== null);
  if (!isHolder || deeplyFrozen.has(value)) return value;
  if (!PLAIN.includes(Object.getPrototypeOf(value))) {
    const holds = `may hold only plain objects, arrays and simple values, not a ${value.constructor.name}`;
    throw new Error(`the memory of "${type}" ${holds}`);
  }
  deeplyFrozen.add(Object.freeze(value));
  try {
    for (const member of Object.values(value)) frozen(member, type);
  } catch (error) {
    // It was marked first only so that a circle of references ends.
    deeplyFrozen.delete(value);
    throw error;
  }
  return value;
}
