import { botsOf, hasExternalBots } from '../../../engine/kinds/kinds.ts';
import { fileError } from '../../host/files/text-files.ts';
import type { HandOrigin } from '../../host/listing/hand-origins.ts';
import type { ListRequest } from '../../host/listing/list-tasks.ts';
import { whyHandsMayDiffer } from '../../host/runs/replay-hand.ts';
import { logFileOf } from '../../host/runs/run-folder.ts';
import type { ListSource } from '../../ipc/features/hand-list.ts';
import type { Services } from '../services.ts';

/** What a worker needs to list a source that the window names. */
export async function listRequestOf(
  services: Services,
  { source, length = 0 }: { source: ListSource; length?: number },
): Promise<ListRequest> {
  return { key: JSON.stringify(source), origin: await originOf(services, source), length };
}

async function originOf(
  { workspace, play, runs, pool, consent }: Services,
  source: ListSource,
): Promise<HandOrigin> {
  if ('file' in source) return { path: workspace.current.access.resolve(source.file) };
  if ('played' in source) return { hands: play.current.listed };

  const run = await runs.open(source.run);
  const reason = whyHandsMayDiffer(run, pool);
  if (reason) throw fileError(source.run, `cannot play its hands again: ${reason}`);
  const { key: stage, experiment, totals, plan } = run.matchAt(source.table);
  const log = hasExternalBots(experiment)
    ? { file: logFileOf(run.folder), manifest: run.manifest, stage }
    : undefined;
  const permit = await consent.permit(botsOf(experiment), run.manifest.id);
  return {
    experiment,
    permit,
    trials: totals.deals * plan.trialsPerDeal,
    subject: source.subject,
    log,
  };
}
