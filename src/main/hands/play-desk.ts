import { InputError } from '../../../engine/problems/diagnostic.ts';
import { formatCounted } from '../../../engine/reports/numbers.ts';
import { replaceFile } from '../../host/files/replace-file.ts';
import { onFile } from '../../host/files/text-files.ts';
import { DISCARD, SAVE, saveAs, type SavingNeeds } from '../shell/save-as.ts';
import type { Sitting } from './sitting.ts';

const SUGGESTION = {
  name: 'played.phhs',
  types: [{ name: 'Poker hand histories', extensions: ['phhs'] }],
};

/** The one game by hand that the app keeps, whose hands are never dropped without asking. */
export class PlayDesk {
  sitting: Sitting | undefined;
  readonly #needs: SavingNeeds;

  constructor(needs: SavingNeeds) {
    this.#needs = needs;
  }

  get current(): Sitting {
    if (this.sitting === undefined) throw new InputError('No game is being played.');
    return this.sitting;
  }

  get unsavedHands(): number {
    return this.sitting ? this.sitting.records.length - this.sitting.savedHands : 0;
  }

  /** Returns the path, or null if the user declines. */
  save(): Promise<string | null> {
    const sitting = this.current;
    return saveAs(this.#needs, SUGGESTION, (path) => {
      onFile(path, () => replaceFile(path, Buffer.from(sitting.phh)));
      sitting.savedHands = sitting.records.length;
    });
  }

  /** Whether the game may end: its hands are saved, or the user gives them up. */
  async mayEnd(): Promise<boolean> {
    if (this.unsavedHands === 0) return true;
    const choice = await this.#needs.desktop.choose({
      message: 'Save the hands that you played first?',
      detail: `${formatCounted(this.unsavedHands, 'hand')} will be lost if you don’t.`,
      choices: [SAVE, DISCARD],
    });
    return choice === SAVE ? (await this.save()) !== null : choice === DISCARD;
  }
}
