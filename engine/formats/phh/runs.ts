// A showdown over one run of the board or several, each for an equal share of every pot.
import { evaluate } from '../../cards/evaluator.ts';
import { sum } from '../../math/sum.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { settle } from '../../table/pots.ts';
import type { TableView } from '../../table/table-view.ts';

export type Shown = Pick<HandRecord, 'holes' | 'laterBoards' | 'mucked'>;

type HandValue = (position: number) => number;

/** How the hands rank on each run. Undefined if cards that nobody saw decide it. */
export function rankingsOf(table: TableView, shown: Shown): HandValue[] | undefined {
  if (table.phase === 'uncontested') return [() => 0];
  const { board, folded } = table;
  const { mucked = [], laterBoards = [] } = shown;
  const holes = shown.holes.map((hole) => hole.filter((card) => card !== null));
  const claims = holes.filter((_, position) => !folded[position] && !mucked.includes(position));
  const isContested = claims.length > 1;
  if (isContested && claims.some((hole) => hole.length < 2)) return undefined;

  return [board, ...laterBoards].map((cards) => (position) => {
    // Below every hand. A pot that all its contenders give up goes to the last of them.
    if (mucked.includes(position)) return mucked.indexOf(position) - mucked.length;
    return isContested ? evaluate([...holes[position], ...cards]) : 0;
  });
}

/** The finishing stacks of a hand that is over, unless unseen cards decide them. */
export function settleRuns(
  table: TableView,
  shown: Shown,
  smallestChip = 1,
): readonly number[] | undefined {
  const runs = rankingsOf(table, shown)?.map(
    (valueOf) => settle(table, valueOf, smallestChip).finishingStacks,
  );
  if (runs?.length === 1) return runs[0];
  return runs?.[0].map((_, position) => sum(runs.map((stacks) => stacks[position])) / runs.length);
}
