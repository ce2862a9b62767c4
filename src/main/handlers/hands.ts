import { basename } from 'node:path';
import type { ReplayedHand } from '../../../engine/formats/phh/read.ts';
import type { FoundHand } from '../../../engine/listing/listed-hand.ts';
import { formatDiagnostic } from '../../../engine/problems/diagnostic.ts';
import { HISTORY_EXTENSIONS } from '../../../engine/formats/histories/extensions.ts';
import { replayHand } from '../../host/runs/replay-hand.ts';
import type { Handlers } from '../../ipc/contract.ts';
import type { handMethods, ShownHand } from '../../ipc/features/hands.ts';
import { listRequestOf } from '../hands/list-request.ts';
import type { Services } from '../services.ts';
import { grantPicked } from '../workspace/picked-path.ts';

const HISTORIES = { name: 'Poker hand histories', extensions: HISTORY_EXTENSIONS };

export function handHandlers(services: Services): Handlers<typeof handMethods> {
  const { consent, desktop, runs, pool, queries, workspace } = services;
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
    async 'hands.pick'({ what }) {
      const picked = await (what === 'file'
        ? desktop.pickFile('Open a hand history', HISTORIES)
        : desktop.pickFolder('Open a folder of hand histories'));
      return grantPicked(workspace, picked);
    },
    async 'hands.ofFile'({ path, opened, number }) {
      const list = await listRequestOf(services, { source: { file: path, opened } });
      const hand = await queries.listing('listedHand', { ...list, number });
      const { id, hero, date, file = path, line } = hand;
      const place = [basename(file), line].filter(Boolean).join(':');
      return { ...shown(hand, hand.count), id, hero, origin: date ? `${date} · ${place}` : place };
    },
  };
}

const NOTES: Partial<Record<ReplayedHand['status'], string>> = {
  unknown: 'Cards that nobody saw decide this hand, so its result is not known.',
  unfinished: 'The record stops before the hand is over.',
};

function shown({ record, error, status }: FoundHand, count: number): ShownHand {
  return { record, count, note: error ? formatDiagnostic(error) : status && NOTES[status] };
}
