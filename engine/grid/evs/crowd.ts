import type { Card } from '../../cards/card.ts';
import { sum } from '../../math/sum.ts';
import { type Combo, HOLDINGS } from '../../ranges/combos.ts';
import { type Policy, sample } from '../../strategy/policy.ts';
import { type Action, aggressionOf } from '../../table/action.ts';

/** Some of the hero's holdings, or of the deals of the opponents' cards, by their indexes. */
export interface Crowd {
  readonly members: readonly number[];
  readonly weights: readonly number[];
}

interface Gathering extends Crowd {
  readonly members: number[];
  readonly weights: number[];
}

/** A bot that mixes more actions than this would grow the tree without end. */
const MOST_WAYS = 4;

export const crowdOf = (members: readonly number[]): Crowd => ({
  members,
  weights: members.map(() => 1),
});

export function among({ members, weights }: Crowd, isWanted: (member: number) => boolean): Crowd {
  const kept: Gathering = { members: [], weights: [] };
  for (let at = 0; at < members.length; at++) {
    if (isWanted(members[at])) join(kept, members[at], weights[at]);
  }
  return kept;
}

export const scaled = ({ members, weights }: Crowd, factor: number): Crowd => ({
  members,
  weights: weights.map((weight) => weight * factor),
});

/** Two words for each member: a bit for each of its cards below 32, and for each of the rest. */
export function masksOf(members: readonly (readonly Combo[])[]): Int32Array {
  const masks = new Int32Array(2 * members.length);
  members.forEach((combos, member) => {
    for (const combo of combos) mark(HOLDINGS[combo], masks, 2 * member);
  });
  return masks;
}

function mark(cards: readonly Card[], masks: Int32Array, start: number): void {
  for (const card of cards) masks[start + (card >> 5)] |= 1 << (card & 31);
}

/** The members that have none of the cards. */
export function freeOf(cards: readonly Card[], crowd: Crowd, masks: Int32Array): Crowd {
  const taken = new Int32Array(2);
  mark(cards, taken, 0);
  return among(
    crowd,
    (one) => ((masks[2 * one] & taken[0]) | (masks[2 * one + 1] & taken[1])) === 0,
  );
}

/**
 * By action, for a policy for each member. Those who mix go every way if they may fork. Otherwise one
 * `die` decides for all, so that members who play alike stay together.
 */
export function divided(
  { members, weights }: Crowd,
  policies: readonly Policy[],
  mayFork: boolean,
  die: number,
): { parts: { action: Action; crowd: Crowd }[]; hasForked: boolean } {
  const parts = new Map<number, { action: Action; crowd: Gathering }>();
  const send = (action: Action, at: number, share: number): void => {
    let part = parts.get(aggressionOf(action));
    part ??= { action, crowd: { members: [], weights: [] } };
    parts.set(aggressionOf(action), part);
    join(part.crowd, members[at], weights[at] * share);
  };
  let hasForked = false;
  policies.forEach((policy, at) => {
    if (!mayFork || policy.length === 1 || policy.length > MOST_WAYS) {
      return send(sample(policy, die).action, at, 1);
    }
    hasForked = true;
    for (const { action, probability } of policy) send(action, at, probability);
  });
  return { parts: [...parts.values()], hasForked };
}

/** About `count` members, evenly spaced in order of `rankOf`, and weighted to stand for all. */
export function thinned(
  { members, weights }: Crowd,
  count: number,
  rankOf: (member: number) => number,
  die: number,
): Crowd {
  const order = Uint32Array.from(members, (member, at) => (rankOf(member) << 16) | at).sort();
  const step = sum(weights) / count;
  const kept: Gathering = { members: [], weights: [] };
  let toPass = step * die;
  for (const key of order) {
    const at = key & 0xffff;
    if (weights[at] < step) {
      toPass -= weights[at];
      if (toPass >= 0) continue;
      toPass += step;
    }
    join(kept, members[at], Math.max(weights[at], step));
  }
  return kept;
}

function join({ members, weights }: Gathering, member: number, weight: number): void {
  if (members.at(-1) === member) {
    weights[weights.length - 1] += weight;
  } else {
    members.push(member);
    weights.push(weight);
  }
}
