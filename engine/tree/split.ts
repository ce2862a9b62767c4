import { COMBO_COUNT, type Combo } from '../ranges/combos.ts';
import type { Policies } from '../strategy/policies.ts';
import type { Choice, Policy } from '../strategy/policy.ts';
import { type Action, aggressionOf } from '../table/action.ts';
import { Reach } from './reach.ts';

export interface Branch {
  readonly action: Action;
  readonly reach: Reach;
  /** `reach`, divided among the rules behind the action. */
  readonly reachByRule: ReadonlyMap<string, Reach>;
}

export interface Split {
  /** One for each action that is taken, in the order of the first holding to take it. */
  readonly branches: readonly Branch[];
  /** The part of the reach that does not fold. */
  readonly staying: Reach;
  /** For a holding of the reach. It may lack its reasons. */
  readonly policyOf: (combo: Combo) => Policy;
}

/** Multiplies each holding's chance by that of each of its actions. `policies` are the reach's own. */
export function splitReach({ combos, chances }: Reach, { byGroup, groups }: Policies): Split {
  const members = new Uint16Array(byGroup.length);
  for (let at = 0; at < groups.length; at++) members[groups[at]]++;

  // First find how much room each part needs, so that no array has to grow.
  const branches = new Map<number, OpenBranch>();
  const staying = new OpenReach();
  const partsByGroup = new Array<OpenPart[] | undefined>(byGroup.length);
  for (let at = 0; at < groups.length; at++) {
    const group = groups[at];
    if (partsByGroup[group] !== undefined) continue;
    const parts: OpenPart[] = (partsByGroup[group] = []);
    for (const choice of byGroup[group]) {
      const part = partFor(choice, branches);
      parts.push(part);
      part.ofRule.room += members[group];
      part.branch.whole.room += members[group];
      if (choice.action.kind !== 'fold') staying.room += members[group];
    }
  }

  for (let at = 0; at < combos.length; at++) {
    const policy = byGroup[groups[at]];
    const parts = partsByGroup[groups[at]] as OpenPart[];
    for (let index = 0; index < parts.length; index++) {
      const { branch, ofRule } = parts[index];
      const chance = chances[at] * policy[index].probability;
      branch.whole.add(combos[at], chance);
      if (branch.parts.size > 1) ofRule.add(combos[at], chance);
      if (branch.action.kind !== 'fold') staying.add(combos[at], chance);
    }
  }
  return {
    branches: Array.from(branches.values(), closeBranch),
    staying: staying.close(),
    policyOf: (combo) => byGroup[groups[combos.indexOf(combo)]],
  };
}

interface OpenBranch {
  readonly action: Action;
  readonly whole: OpenReach;
  /** By rule. A lone part is the whole, and is not filled. */
  readonly parts: Map<string, OpenPart>;
}

interface OpenPart {
  readonly branch: OpenBranch;
  readonly ofRule: OpenReach;
}

function partFor({ action, rule }: Choice, branches: Map<number, OpenBranch>): OpenPart {
  let branch = branches.get(aggressionOf(action));
  if (branch === undefined) {
    branch = { action, whole: new OpenReach(), parts: new Map() };
    branches.set(aggressionOf(action), branch);
  }
  let part = branch.parts.get(rule);
  if (part === undefined) branch.parts.set(rule, (part = { branch, ofRule: new OpenReach() }));
  return part;
}

function closeBranch({ action, whole, parts }: OpenBranch): Branch {
  const reach = whole.close();
  const reachByRule = new Map<string, Reach>();
  for (const [rule, { ofRule }] of parts) {
    reachByRule.set(rule, parts.size > 1 ? ofRule.close() : reach);
  }
  return { action, reach, reachByRule };
}

const NOBODY = Reach.certain(new Uint16Array(0));

/** A reach that is being filled. */
class OpenReach {
  /** At least the number of holdings to come. It is set before the first. */
  room = 0;
  #combos = NOBODY.combos;
  #chances = NOBODY.chances;
  #count = 0;

  /** Combos must come in order; one may come several times in a row. */
  add(combo: Combo, chance: number): void {
    if (this.#count === 0) {
      const room = Math.min(this.room, COMBO_COUNT);
      this.#combos = new Uint16Array(room);
      this.#chances = new Float64Array(room);
    }
    if (this.#count === 0 || this.#combos[this.#count - 1] !== combo) {
      this.#combos[this.#count++] = combo;
    }
    this.#chances[this.#count - 1] += chance;
  }

  close(): Reach {
    return new Reach(this.#combos.subarray(0, this.#count), this.#chances.subarray(0, this.#count));
  }
}
