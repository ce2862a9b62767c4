import type { MatchSpec } from '../../../engine/config/experiment.ts';
import { RecordedMatch } from '../../../engine/experiments/external/recorded-match.ts';
import { matchPlayerOf } from '../../../engine/experiments/trials/stage-player.ts';
import { permitted } from '../served/permitted.ts';
import type { BatchReply, BatchRequest, TaskContext } from '../tasks/task.ts';

const HEARTBEAT_MS = 1000;

export const EXTERNAL_TASKS = {
  /** The one task that runs external bots. Only a run that the user has allowed them for asks for it. */
  async dealBatch(request: BatchRequest<MatchSpec>, context: TaskContext): Promise<BatchReply> {
    const { experiment, range, withPhh, permit } = request;
    const { registry, stillWorking } = permitted(context, permit);
    const { AcpcDealer } = await import('./dealer.ts');
    // Every wait for a program has a deadline of its own, so waiting is not hanging.
    const heartbeat = setInterval(stillWorking, HEARTBEAT_MS);
    const dealt = await new AcpcDealer(experiment, registry)
      .record(range)
      .finally(() => clearInterval(heartbeat));
    if ('failure' in dealt) {
      return { batch: dealt.incidents.alone(range.firstDeal), phh: '', failure: dealt.failure };
    }
    const { recording, incidents } = dealt;
    const match = new RecordedMatch(experiment, registry, recording);
    const { batch, phh } = matchPlayerOf(match).play(range, { withPhh, onTrial: stillWorking });
    return { batch: { ...incidents.addTo(batch), recording }, phh };
  },
};
