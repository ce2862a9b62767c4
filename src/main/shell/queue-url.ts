import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { Shell } from './shell.ts';

type Needs = Pick<Shell, 'desktop' | 'settings'>;

export const hasPassword = (url: string): boolean => Boolean(URL.parse(url)?.password);

/** The queue's URL in the settings. One with a password is encrypted if the system can do that. */
export class QueueUrl {
  readonly #needs: Needs;

  /** Encrypts a password that an earlier release, or a start without a keychain, left as plain text. */
  constructor(needs: Needs) {
    this.#needs = needs;
    const { queue } = needs.settings.current;
    if (queue !== undefined && hasPassword(queue)) this.write(queue);
  }

  get isSealed(): boolean {
    const { queue, sealedQueue } = this.#needs.settings.current;
    return queue === undefined && sealedQueue !== undefined;
  }

  read(): string | undefined {
    const { queue, sealedQueue } = this.#needs.settings.current;
    if (queue !== undefined || sealedQueue === undefined) return queue;
    try {
      return this.#needs.desktop.keychain.unseal(sealedQueue);
    } catch {
      throw new InputError(
        "the queue's saved URL cannot be decrypted; unlock the system's keychain, or save the URL again in the settings",
      );
    }
  }

  write(url: string | undefined): void {
    const { settings, desktop } = this.#needs;
    if (url !== undefined && hasPassword(url) && desktop.keychain.isAvailable()) {
      settings.update({ queue: undefined, sealedQueue: desktop.keychain.seal(url) });
    } else {
      settings.update({ queue: url, sealedQueue: undefined });
    }
    settings.flush();
  }
}
