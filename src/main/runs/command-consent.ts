import type { Experiment } from '../../../engine/kinds/kinds.ts';
import { describeCommands } from '../../host/external/consent.ts';
import type { Desktop } from '../shell/desktop.ts';

/** The external bots' commands that the user has allowed. That lasts until the app is closed. */
export class CommandConsent {
  readonly #desktop: Pick<Desktop, 'confirm'>;
  readonly #allowed = new Set<string>();

  constructor(desktop: Pick<Desktop, 'confirm'>) {
    this.#desktop = desktop;
  }

  /** Whether the experiment may be played. The user is asked if it runs anything not yet allowed. */
  async obtain(experiment: Experiment): Promise<boolean> {
    const commands = describeCommands(experiment);
    if (commands === '' || this.#allowed.has(commands)) return true;
    const question = {
      message: 'Run the commands of these external bots?',
      detail: `${commands}\n\nThey can do whatever you can on this computer. Run them only if you trust their author.`,
      action: 'Run Commands',
    };
    if (await this.#desktop.confirm(question)) this.#allowed.add(commands);
    return this.#allowed.has(commands);
  }
}
