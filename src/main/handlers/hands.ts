import type { ReplayedHand } from '../../../engine/formats/phh/read.ts';
import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { replayHand } from '../../host/runs/replay-hand.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { handMethods, ShownHand } from '../../ipc/features/hands.ts';
import type { Services } from '../services.ts';

export function handHandlers(services: Services): Handlers<typeof handMethods> {
  const { consent, runs, pool, queries, workspace } = services;
  return {
    async 'hands.ofRun'({ path, number, tournament, subject, table }) {
      const run = await runs.open(path);
      const count = run.tableAt(table).trials;
      const wish = { tournament, hand: number, subject, table };
      const replay = await replayHand(
        run,
        wish,
        pool,
        (request) => queries.quick('explainHand', request),
        () => consent.obtain(run.experiment),
      );
      if ('explained' in replay) return { ...replay.explained, count };
      const { record } = await queries.quick('handOfText', replay.phh);
      return {
        record,
        count,
        note: `Only the actions of this hand are kept, because ${replay.reason}.`,
      };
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
