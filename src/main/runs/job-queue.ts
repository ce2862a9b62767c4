import { needsConsent } from '../../../engine/kinds/kinds.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { parseQueueUrl, type QueueAddress } from '../../host/queue/address.ts';
import { ownIdentity } from '../../host/queue/identity.ts';
import { type QueueState, stateAmong } from '../../host/queue/queue-state.ts';
import type { PlayOptions, Run } from '../../host/runs/run.ts';
import type { Executor } from '../../host/workers/executor.ts';
import type { JobQueueSetting, JobQueueTrial } from '../../ipc/features/job-queue.ts';
import type { Shell } from '../shell/shell.ts';
import { hasPassword, QueueUrl } from '../shell/queue-url.ts';

interface Needs extends Pick<Shell, 'desktop' | 'settings'> {
  readonly pool: Executor;
}

/** The setting that sends runs to other machines. The queue's libraries load when first needed. */
export class JobQueue {
  readonly #needs: Needs;
  readonly #url: QueueUrl;
  #state: QueueState | null = null;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#url = new QueueUrl(needs);
  }

  get setting(): JobQueueSetting | null {
    const queue = this.#url.read();
    if (queue === undefined) return null;
    const kept = this.#url.isSealed ? 'encrypted' : 'plain';
    return { url: parseQueueUrl(queue).shown, password: hasPassword(queue) ? kept : 'none' };
  }

  /** Of the run that is being played, if it is on the queue. */
  get state(): QueueState | null {
    return this.#state;
  }

  /** Applies to the runs that start or resume afterwards. */
  set(url: string | undefined): void {
    if (url !== undefined) parseQueueUrl(url);
    this.#url.write(url);
  }

  async tryOut(url = this.#url.read()): Promise<JobQueueTrial> {
    if (url === undefined) throw new InputError('no queue is set');
    const address = parseQueueUrl(url);
    const { checkQueue } = await import('../../host/queue/check-queue.ts');
    const { workers, ...server } = await checkQueue(address);
    return { ...server, ...stateAmong(workers, ownIdentity([]), address.shown) };
  }

  /** On the queue if one is set. External and served bots play here, as a queue runs no commands. */
  readonly play = async (run: Run, options: PlayOptions): Promise<void> => {
    const queue = this.#url.read();
    const isLocal = queue === undefined || needsConsent(run.manifest.experiment);
    if (isLocal) return run.play(this.#needs.pool, options);
    return this.#submit(parseQueueUrl(queue), run, options);
  };

  async #submit(address: QueueAddress, run: Run, options: PlayOptions): Promise<void> {
    const { QueueExecutor } = await import('../../host/queue/queue-executor.ts');
    const onState = (state: QueueState | null): void => {
      this.#state = state;
      this.#needs.desktop.emit('jobQueue.changed', undefined);
    };
    const executor = await QueueExecutor.open(address, { plugins: run.manifest.plugins, onState });
    try {
      await run.play(executor, { ...options, localExecutor: this.#needs.pool });
    } finally {
      executor.close();
      onState(null);
    }
  }
}
