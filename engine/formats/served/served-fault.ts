import { formatCards } from '../../cards/card.ts';
import { counted } from '../../config/wording.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import type { Question } from '../../strategy/served-policies.ts';
import { isAggressive } from '../../table/action.ts';
import { handAfter } from '../../table/hand-record.ts';
import { positionNameIn } from '../../table/hand-setup.ts';

/** How a program or server failed. The message follows its name, as in "gave no answer". */
export class ServedFault extends Error {
  override readonly name = 'ServedFault';
  /** As far as the fault can be narrowed down. */
  readonly about: readonly Question[];

  constructor(cause: string, about: readonly Question[]) {
    super(cause);
    this.about = about;
  }

  /** Such as `BB with AhKd on Ah7d2c, after BTN raise 250, BB call`. */
  get spot(): string {
    const [{ line, combos }, ...others] = this.about;
    const { setup, board, actions } = line;
    const held =
      combos.length === 1 ? formatCards(HOLDINGS[combos[0]]) : counted(combos.length, 'holding');
    const steps = actions.map((action) => {
      const size = isAggressive(action) ? ` ${action.streetTotal}` : '';
      return `${positionNameIn(setup, action.position)} ${action.kind}${size}`;
    });
    return [
      `${positionNameIn(setup, handAfter(line).actor)} with ${held}`,
      board.length > 0 ? ` on ${formatCards(board)}` : '',
      steps.length > 0 ? `, after ${steps.join(', ')}` : ', first to act',
      others.length > 0 ? `; and ${counted(others.length, 'more spot')} in one message` : '',
    ].join('');
  }
}
