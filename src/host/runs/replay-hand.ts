import { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import type { ExplainedHand } from '../../../engine/experiments/trials/explain-hand.ts';
import { phhAt } from '../../../engine/experiments/trials/trial-hands.ts';
import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';
import { botsOf, hasServedBots } from '../../../engine/kinds/kinds.ts';
import { fileError } from '../files/text-files.ts';
import { permitFor } from '../served/permit.ts';
import type { TaskRequest } from '../tasks/tasks.ts';
import type { Executor } from '../workers/executor.ts';
import { Run } from './run.ts';

export interface HandWish extends HandAddress {
  /** Counts from 0. */
  readonly table?: number;
  /** The key of a player or point. A point plays the hand in the unchanged bot's seat. */
  readonly subject?: string;
}

/** Either the hand played again, or its stored text with the reason why that is all. */
export type Replay =
  { readonly explained: ExplainedHand } | { readonly phh: string; readonly reason: string };

type Explain = (request: TaskRequest<'explainHand'>) => ExplainedHand | Promise<ExplainedHand>;

/**
 * Throws an InputError where it could only give a hand that may never have been played. `allows`
 * is asked only if served bots must be.
 */
export async function replayHand(
  run: Run,
  { table, subject, ...address }: HandWish,
  loaded: Pick<Executor, 'plugins'>,
  explain: Explain,
  allows: () => boolean | Promise<boolean>,
): Promise<Replay> {
  const stage = run.tableAt(table);
  const isStandIn =
    stage instanceof MatchStage && stage.plan.standIns.some(({ key }) => key === subject);
  const phh = isStandIn ? undefined : stage.storedHand(address);
  const asStored = (reason: string): Replay => {
    if (phh === undefined) throw fileError(run.folder, `cannot play this hand again: ${reason}`);
    return { phh, reason };
  };

  const reason = whyHandsMayDiffer(run, loaded);
  if (reason) return asStored(reason);
  if (hasServedBots(run.experiment) && !(await allows())) {
    return asStored('asking its served bots has not been allowed');
  }
  const permit = permitFor(botsOf(run.experiment), run.manifest.id);
  const recording = await run.recordingOf(address, table);
  const explained = await explain({
    experiment: stage.experiment,
    ...address,
    subject,
    recording,
    permit,
  });
  const isAsStored =
    phh === undefined || actionsIn(phh) === actionsIn(phhAt(explained.record, address));
  return isAsStored ? { explained } : asStored('a bot now plays it otherwise than the run did');
}

/** Why its hands might not come out as they first did, if they might not. */
export function whyHandsMayDiffer(run: Run, loaded: Pick<Executor, 'plugins'>): string | undefined {
  const unsteady = run.unsteadyTypes.at(0);
  return (
    run.whyNotReplayable(loaded) ??
    (unsteady && `the strategy type "${unsteady}" does not always give the same answer`)
  );
}

const actionsIn = (phh: string): string | undefined => /^actions = .*$/m.exec(phh)?.[0];
