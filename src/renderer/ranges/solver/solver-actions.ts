import { requestAt } from '../../../../engine/grid/protocol/request-from-record.ts';
import { suggestedGoal, suggestedSizes } from '../../../../engine/solver/sizes.ts';
import { call } from '../../ipc.ts';
import { useNavigation } from '../../shell/navigation.ts';
import { walkOf } from '../line/walk.ts';
import type { RangesTarget } from '../target.ts';
import { useViewer } from '../viewer-store.ts';
import { useSolution } from './solution-store.ts';

export function goToSolvedSpot(): void {
  const line = useSolution().solved?.spot.line;
  if (!line) return;
  const viewer = useViewer();
  [viewer.file, viewer.walk] = [undefined, walkOf(requestAt(line, line.actions.length))];
}

export async function openSolverFile(path: string): Promise<void> {
  useViewer().file = undefined;
  useNavigation().go('ranges');
  if (await useSolution().open(path)) goToSolvedSpot();
}

/** The viewer's spot, with the sizes and the target that an audit gave it. */
export async function solveAsAudited({ bot: source, solve }: RangesTarget): Promise<void> {
  if (!solve) return;
  const viewer = useViewer();
  const { request, hand } = viewer.query;
  const { id: bot } = await call('ranges.resolveBot', { source });
  const wishes = { sizes: suggestedSizes(hand.board.length), ...solve };
  const { target } = suggestedGoal(hand.board.length);
  const isSolved = await useSolution().solve({ bot, request, wishes, target }, 'bot');
  if (isSolved && viewer.isWithinSolved) viewer.layer = 'loss';
}
