import type { Handlers } from '../../ipc/contract.ts';
import type { jobQueueMethods } from '../../ipc/features/job-queue.ts';
import type { Services } from '../services.ts';

export function jobQueueHandlers({
  desktop,
  jobQueue,
}: Services): Handlers<typeof jobQueueMethods> {
  return {
    'jobQueue.get': () => jobQueue.setting,
    'jobQueue.canEncrypt': () => desktop.keychain.isAvailable(),
    'jobQueue.set': ({ url }) => jobQueue.set(url),
    'jobQueue.test': ({ url }) => jobQueue.tryOut(url),
    'jobQueue.state': () => jobQueue.state,
  };
}
