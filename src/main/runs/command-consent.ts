import { InputError } from '../../../engine/problems/diagnostic.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import { servedIn } from '../../../engine/strategy/served-spec.ts';
import { commandsOf, type ConsentSubject } from '../../host/external/consent.ts';
import { type Permit, permitFor } from '../../host/served/permit.ts';
import type { Desktop } from '../shell/desktop.ts';

/** The bots' commands and servers that the user has allowed. That lasts until the app is closed. */
export class CommandConsent {
  readonly #desktop: Pick<Desktop, 'confirm'>;
  readonly #allowed = new Set<string>();

  constructor(desktop: Pick<Desktop, 'confirm'>) {
    this.#desktop = desktop;
  }

  /** What it would run or contact that has not been allowed. */
  lackingFor(subject: ConsentSubject): string[] {
    return commandsOf(subject).filter((command) => !this.#allowed.has(command));
  }

  /** Whether it may be played or asked. The user is asked if it runs anything not yet allowed. */
  async obtain(subject: ConsentSubject): Promise<boolean> {
    const commands = this.lackingFor(subject);
    if (commands.length === 0) return true;
    const question = {
      message: 'Let these bots run their commands, or contact their servers?',
      detail: `${commands.join('\n')}\n\nA command can do whatever you can on this computer. Allow it only if you trust its author.`,
      action: 'Run Commands',
    };
    if (!(await this.#desktop.confirm(question))) return false;
    for (const command of commands) this.#allowed.add(command);
    return true;
  }

  /** For those of the bots that are served. Throws an InputError if the user declines. */
  async permit(bots: readonly BotSpec[], id?: string): Promise<Permit | undefined> {
    for (const bot of bots.filter((one) => servedIn(one).length > 0)) {
      if (!(await this.obtain(bot))) {
        throw new InputError(`"${bot.name}" is served, and asking it has not been allowed`);
      }
    }
    return permitFor(bots, id);
  }
}
