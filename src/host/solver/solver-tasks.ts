import { Branches } from '../../../engine/solver/branches.ts';
import type { SolvedDecision } from '../../../engine/solver/decision.ts';
import { SolverGame } from '../../../engine/solver/game.ts';
import type { BranchPass } from '../../../engine/solver/pass.ts';
import { both, type Both, type SolverSpot } from '../../../engine/solver/spot.ts';
import type { PublicLine } from '../../../engine/table/hand-record.ts';
import { Reach } from '../../../engine/tree/reach.ts';
import type { TaskContext } from '../tasks/task.ts';

type Context = Pick<TaskContext, 'stillWorking'>;

/** Unlike all other tasks, these keep something between calls: the branches that a worker was given. */
const kept = new Map<string, Branches>();

function branchesOf(key: string): Branches {
  const branches = kept.get(key);
  if (branches) return branches;
  throw new Error(
    'a worker of the solver was lost with its part of the tree; memory may have run out',
  );
}

export const SOLVER_TASKS = {
  takeBranches({
    key,
    spot,
    share,
  }: {
    key: string;
    spot: SolverSpot;
    share: readonly number[];
  }): void {
    kept.set(key, new Branches(new SolverGame(spot), share));
  },

  walkBranches: (
    { key, pass }: { key: string; pass: BranchPass },
    context: Context,
  ): Float32Array[] => branchesOf(key).walk(pass, context.stillWorking),

  readBranch(request: {
    key: string;
    line: PublicLine;
    reaches: Both<Pick<Reach, 'combos' | 'chances'>>;
  }): SolvedDecision {
    const { key, line, reaches } = request;
    const entering = both((player) => new Reach(reaches[player].combos, reaches[player].chances));
    return branchesOf(key).decisionAt(line, entering);
  },

  saveBranch: ({ key, branch }: { key: string; branch: number }): Float32Array =>
    branchesOf(key).save(branch),

  loadBranch({ key, branch, saved }: { key: string; branch: number; saved: Float32Array }): void {
    branchesOf(key).load(branch, saved);
  },

  dropBranches({ key }: { key: string }): void {
    kept.delete(key);
  },
};
