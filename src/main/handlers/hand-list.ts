import type { Handlers } from '../../ipc/contract.ts';
import type { ComparisonJob, handListMethods } from '../../ipc/features/hand-list.ts';
import type { TaskRequest } from '../../host/tasks/tasks.ts';
import { listRequestOf } from '../hands/list-request.ts';
import type { Services } from '../services.ts';

export function handListHandlers(services: Services): Handlers<typeof handListMethods> {
  const { bots, consent, queries } = services;

  async function withBot(job: ComparisonJob): Promise<TaskRequest<'compareList'>['job']> {
    const { bot } = bots.get(job.bot);
    return { ...job, bot, permit: await consent.permit([bot], job.bot) };
  }

  return {
    'list.read': async (list) => queries.listing('readList', await listRequestOf(services, list)),
    'list.page': async ({ source, length, among, ...page }) =>
      queries.listing('listPage', {
        ...(await listRequestOf(services, { source, length })),
        ...page,
        among: among && { ...among, job: await withBot(among.job) },
      }),
    'list.refusals': async (list) =>
      queries.listing('listRefusals', await listRequestOf(services, list)),
    'list.compare': async ({ job, ...list }) =>
      queries.listing('compareList', {
        ...(await listRequestOf(services, list)),
        job: await withBot(job),
      }),
    'list.compareHand': async ({ job, number, source }) =>
      queries.listing('compareListedHand', {
        ...(await listRequestOf(services, { source })),
        job: await withBot(job),
        number,
      }),
  };
}
