import type { HandRange } from '../ranges/hand-range.ts';
import { CALL } from '../table/action.ts';
import type { TableView } from '../table/table-view.ts';
import type { Belief } from './beliefs.ts';
import type { StrategyContext } from './context.ts';
import {
  groupBy,
  type Grouped,
  mapGroups,
  oneByOne,
  type Policies,
  sameForAll,
} from './policies.ts';
import { ABSTENTION, type Choice, type Policy } from './policy.ts';
import type { ContextOf, Strategy, VotingMode } from './strategy.ts';
import {
  type Ballot,
  chanceToAbstain,
  firstApplicable,
  weightedMajority,
  weightedMixture,
} from './voting.ts';

export interface Member {
  readonly strategy: Strategy;
  readonly weight: number;
  /** When this member would fold, it abstains and leaves the decision to the others. */
  readonly foldIsNotApplicable: boolean;
}

/**
 * Several strategies as one. Its policy's probabilities fall short of 1 by the chance that every
 * member abstains, which passes that share of the decision up to whoever holds this strategy.
 */
export class ModularStrategy implements Strategy {
  readonly #voting: VotingMode;
  readonly #members: readonly Member[];

  constructor(voting: VotingMode, members: readonly Member[]) {
    this.#voting = voting;
    this.#members = members.filter(({ weight }) => weight > 0);
  }

  isApplicable(context: StrategyContext): boolean {
    return this.#members.some(({ strategy }) => strategy.isApplicable(context));
  }

  policy(context: StrategyContext): Policy {
    if (this.#voting === 'first_applicable') return firstApplicable(this.#members, voteOf, context);
    const ballots = this.#members
      .map((member) => ({ weight: member.weight, policy: voteOf(member, context) }))
      .filter(({ policy }) => policy.length > 0);
    return this.#count(ballots, context.table);
  }

  /** Holdings on which every member votes alike have their ballots counted once. */
  policies(
    table: TableView,
    combos: Uint16Array,
    contextOf: ContextOf,
    withReasons: boolean,
  ): Policies {
    let cast = sameForAll<readonly Ballot[]>(combos, []);
    for (const member of this.#members) {
      const { byGroup, groups } = cast;
      const isOpen = byGroup.map((ballots) => !this.#isSettledBy(ballots));
      const asked = isOpen.includes(false) ? combos.filter((_, at) => isOpen[groups[at]]) : combos;
      if (asked.length === 0) break;
      cast = withVotes(
        cast,
        isOpen,
        member.weight,
        votesOf(member, table, asked, contextOf, withReasons),
      );
    }
    return mapGroups(cast, (ballots) => this.#count(ballots, table));
  }

  /** That of the first applicable member that has one. */
  assumedRange(context: StrategyContext): HandRange | undefined {
    for (const { strategy } of this.#members) {
      const range = strategy.isApplicable(context) ? strategy.assumedRange?.(context) : undefined;
      if (range !== undefined) return range;
    }
    return undefined;
  }

  /** Those of the first member that has any. */
  beliefs(context: StrategyContext): readonly Belief[] | undefined {
    return this.#members.map(({ strategy }) => strategy.beliefs?.(context)).find(Boolean);
  }

  #count(ballots: readonly Ballot[], table: TableView): Policy {
    switch (this.#voting) {
      case 'first_applicable':
        return firstApplicable(ballots, policyOn, undefined);
      case 'democratic':
        return weightedMajority(ballots.map((one) => asPlayed(one, table)));
      case 'random':
        return weightedMixture(ballots);
    }
  }

  /** Whether later members have no say, and so must not be asked. */
  #isSettledBy(ballots: readonly Ballot[]): boolean {
    if (this.#voting !== 'first_applicable') return false;
    return ballots.some(({ policy }) => chanceToAbstain(policy) === 0);
  }
}

const policyOn = ({ policy }: Ballot): Policy => policy;

function voteOf({ strategy, foldIsNotApplicable }: Member, context: StrategyContext): Policy {
  if (!strategy.isApplicable(context)) return ABSTENTION;
  const policy = strategy.policy(context);
  return foldIsNotApplicable ? withoutFolds(policy) : policy;
}

function votesOf(
  member: Member,
  table: TableView,
  combos: Uint16Array,
  contextOf: ContextOf,
  withReasons: boolean,
): Policies {
  const policies = member.strategy.policies?.(table, combos, contextOf, withReasons);
  if (policies === undefined) return oneByOne(combos, (combo) => voteOf(member, contextOf(combo)));
  return member.foldIsNotApplicable ? mapGroups(policies, withoutFolds) : policies;
}

/** Adds a member's ballots. `votes` are for the holdings of the open groups, in order. */
function withVotes(
  cast: Grouped<readonly Ballot[]>,
  isOpen: readonly boolean[],
  weight: number,
  votes: Policies,
): Grouped<readonly Ballot[]> {
  if (votes.byGroup.every((policy) => policy.length === 0)) return cast;
  const added = mapGroups(votes, (policy) => (policy.length > 0 ? [{ weight, policy }] : []));
  const { byGroup, groups } = cast;
  if (byGroup.length === 1 && byGroup[0].length === 0) return added;
  let asked = 0;
  // Counting from 1, so that 0 stands for a holding that was not asked about.
  const voted = groups.map((group) => (isOpen[group] ? 1 + added.groups[asked++] : 0));
  return groupBy(
    groups.length,
    (at) => voted[at] * byGroup.length + groups[at],
    (at) => byGroup[groups[at]].concat(voted[at] > 0 ? added.byGroup[voted[at] - 1] : []),
  );
}

function withoutFolds(policy: Policy): Policy {
  const kept: Choice[] = [];
  for (let at = 0; at < policy.length; at++) {
    if (policy[at].action.kind !== 'fold') kept.push(policy[at]);
  }
  return kept;
}

/** A free fold and a barred raise are both played as a call, so they must not split its vote. */
function asPlayed({ weight, policy }: Ballot, table: TableView): Ballot {
  return {
    weight,
    policy: policy.map((choice) => {
      const { kind } = choice.action;
      if (kind === 'fold' && table.toCall === 0) return { ...choice, action: CALL };
      if (kind === 'raise' && !table.canRaise) return { ...choice, action: CALL, clamped: true };
      return choice;
    }),
  };
}
