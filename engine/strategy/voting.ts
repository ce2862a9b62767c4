import type { Action } from '../table/action.ts';
import {
  ABSTENTION,
  type Choice,
  type Policy,
  PROBABILITY_TOLERANCE,
  scale,
  totalProbability,
} from './policy.ts';

/** A member's say. Whatever its policy's probabilities leave short of 1 is its chance to abstain. */
export interface Ballot {
  readonly weight: number;
  readonly policy: Policy;
}

export function chanceToAbstain(policy: Policy): number {
  const missing = 1 - totalProbability(policy);
  return missing > PROBABILITY_TOLERANCE ? missing : 0;
}

/** Each member decides the cases that those before it left open. Later ones may never be asked. */
export function firstApplicable<Member, Question>(
  members: readonly Member[],
  ask: (member: Member, question: Question) => Policy,
  question: Question,
): Policy {
  let decided = ABSTENTION;
  let open = 1;
  for (let at = 0; at < members.length && open > 0; at++) {
    const policy = ask(members[at], question);
    if (policy.length === 0) continue;
    decided = open === 1 ? policy : decided.concat(scale(policy, open));
    if (at + 1 < members.length) open *= chanceToAbstain(policy);
  }
  return decided;
}

/** Members count by weight times their chance to vote. The mixture abstains when all of them do. */
export function weightedMixture(ballots: readonly Ballot[]): Policy {
  let votingWeight = 0;
  let allAbstain = 1;
  for (const { weight, policy } of ballots) {
    votingWeight += weight * totalProbability(policy);
    allAbstain *= chanceToAbstain(policy);
  }
  return ballots.flatMap(({ weight, policy }) =>
    scale(policy, (weight / votingWeight) * (1 - allAbstain)),
  );
}

/** The members that voted for one kind of action. */
interface Camp {
  readonly kind: Action['kind'];
  readonly weight: number;
  /** The choice of its heaviest member, which gives the raise size and the rule. */
  readonly leader: Choice;
}

/** One way in which the votes so far can fall. Camps are in the order of their leaders' weight. */
interface Poll {
  readonly probability: number;
  readonly camps: readonly Camp[];
}

/**
 * The exact distribution of the winner when each member draws its vote independently and the
 * heaviest of fold, call and raise wins. A tie goes to the camp with the heaviest single member,
 * and between equal members to the one listed first.
 */
export function weightedMajority(ballots: readonly Ballot[]): Policy {
  const heaviestFirst = ballots.toSorted((one, other) => other.weight - one.weight);
  const choices = heaviestFirst.flatMap(({ policy }) => policy);
  let polls: readonly Poll[] = [{ probability: 1, camps: [] }];
  for (const ballot of heaviestFirst) {
    polls = mergeEqualPolls(
      polls.flatMap((poll) => addVote(poll, ballot)),
      choices,
    );
  }

  const wins = new Map<Choice, number>();
  for (const { probability, camps } of polls) {
    if (camps.length === 0) continue;
    const { leader } = camps.reduce((best, camp) =>
      camp.weight > best.weight * (1 + PROBABILITY_TOLERANCE) ? camp : best,
    );
    wins.set(leader, (wins.get(leader) ?? 0) + probability);
  }
  return Array.from(wins, ([choice, probability]) => ({ ...choice, probability }));
}

function addVote({ probability, camps }: Poll, { weight, policy }: Ballot): Poll[] {
  const outcomes = policy.map((choice): Poll => {
    const { kind } = choice.action;
    return {
      probability: probability * choice.probability,
      camps: camps.some((camp) => camp.kind === kind)
        ? camps.map((camp) =>
            camp.kind === kind ? { ...camp, weight: camp.weight + weight } : camp,
          )
        : [...camps, { kind, weight, leader: choice }],
    };
  });
  const abstention = chanceToAbstain(policy);
  if (abstention > 0) outcomes.push({ probability: probability * abstention, camps });
  return outcomes;
}

/** Keeps the number of polls from multiplying with every mixed member. */
function mergeEqualPolls(polls: readonly Poll[], choices: readonly Choice[]): readonly Poll[] {
  if (polls.length === 1) return polls;
  const merged = new Map<string, Poll>();
  for (const { probability, camps } of polls) {
    const key = camps.map(({ leader, weight }) => `${choices.indexOf(leader)}:${weight}`).join();
    merged.set(key, { camps, probability: probability + (merged.get(key)?.probability ?? 0) });
  }
  return [...merged.values()];
}
