import type { Handlers } from '../../ipc/contract.ts';
import type { handListMethods } from '../../ipc/features/hand-list.ts';
import { listRequestOf } from '../hands/list-request.ts';
import type { Services } from '../services.ts';

export function handListHandlers(services: Services): Handlers<typeof handListMethods> {
  const { queries } = services;
  return {
    'list.read': async ({ source }) =>
      queries.listing('readList', await listRequestOf(services, source)),
    'list.page': async ({ source, ...page }) =>
      queries.listing('listPage', { ...(await listRequestOf(services, source)), ...page }),
    'list.refusals': async ({ source }) =>
      queries.listing('listRefusals', await listRequestOf(services, source)),
  };
}
