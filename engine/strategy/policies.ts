import type { Combo } from '../ranges/combos.ts';
import type { Policy } from './policy.ts';

/** A value for each of a list of holdings, kept once for all those that share it. */
export interface Grouped<Value> {
  readonly byGroup: readonly Value[];
  /** By place in the list, the holding's index in `byGroup`. */
  readonly groups: Uint16Array;
}

/**
 * The policies of many holdings at one table. Holdings that play alike share a policy, so checking,
 * voting and making it legal are done once for them all, by the code that serves a single holding.
 */
export type Policies = Grouped<Policy>;

export function sameForAll<Value>(combos: Uint16Array, value: Value): Grouped<Value> {
  return { byGroup: [value], groups: new Uint16Array(combos.length) };
}

/** Each holding is a group of its own, except that those with no policy share one. */
export function oneByOne(combos: Uint16Array, policyOf: (combo: Combo) => Policy): Policies {
  const byGroup: Policy[] = [];
  const groups = new Uint16Array(combos.length);
  let abstainers: number | undefined;
  for (let at = 0; at < combos.length; at++) {
    const policy = policyOf(combos[at]);
    groups[at] =
      policy.length > 0 ? byGroup.push(policy) - 1 : (abstainers ??= byGroup.push(policy) - 1);
  }
  return { byGroup, groups };
}

/** Places with the same key form a group, and `valueAt` is asked about the first of each. */
export function groupBy<Value>(
  count: number,
  keyAt: (place: number) => number,
  valueAt: (place: number) => Value,
): Grouped<Value> {
  const byGroup: Value[] = [];
  const groups = new Uint16Array(count);
  const groupOfKey = new Map<number, number>();
  for (let place = 0; place < count; place++) {
    const key = keyAt(place);
    let group = groupOfKey.get(key);
    if (group === undefined) groupOfKey.set(key, (group = byGroup.push(valueAt(place)) - 1));
    groups[place] = group;
  }
  return { byGroup, groups };
}

export function mapGroups<From, To>(
  { byGroup, groups }: Grouped<From>,
  change: (value: From) => To,
): Grouped<To> {
  return { byGroup: byGroup.map((value) => change(value)), groups };
}
