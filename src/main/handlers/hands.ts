import { MatchStage } from '../../../engine/experiments/course/match-stage.ts';
import type { ReplayedHand } from '../../../engine/formats/phh/read.ts';
import { formatDiagnostic, InputError } from '../../../engine/problems/diagnostic.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { handMethods, ShownHand } from '../../ipc/features/hands.ts';
import type { Services } from '../services.ts';

export function handHandlers(services: Services): Handlers<typeof handMethods> {
  const { runs, pool, queries, workspace } = services;
  return {
    async 'hands.ofRun'({ path, number, tournament, subject, table }) {
      const address = { tournament, hand: number };
      const run = await runs.open(path);
      const stage = run.tableAt(table);
      const count = stage.trials;
      const reason = run.whyNotPlayable(pool);
      if (reason === undefined) {
        const recording = await run.recordingOf(address, table);
        const request = { experiment: stage.experiment, ...address, subject, recording };
        return { ...(await queries.quick('explainHand', request)), count };
      }
      const isStandIn =
        stage instanceof MatchStage && stage.plan.standIns.some(({ key }) => key === subject);
      const stored = isStandIn ? undefined : stage.storedHand(address);
      if (stored === undefined)
        throw new InputError(`This hand cannot be played again: ${reason}.`);
      const { record } = await queries.quick('handOfText', stored);
      return { record, count, note: `Only the actions of this hand are kept, because ${reason}.` };
    },
    async 'hands.ofFile'({ path, number }) {
      const file = workspace.current.access.resolve(path);
      const hand = await queries.quick('handOfFile', { file, name: path, number });
      return shown(hand, hand.count);
    },
    'hands.ofText': async ({ text }) => shown(await queries.quick('handOfText', text), 1),
  };
}

const NOTES: Partial<Record<ReplayedHand['status'], string>> = {
  unknown: 'Cards that nobody saw decide this hand, so its result is not known.',
  unfinished: 'The record stops before the hand is over.',
};

function shown({ record, error, status }: ReplayedHand, count: number): ShownHand {
  return { record, count, note: error ? formatDiagnostic(error) : NOTES[status] };
}
