import { COMBO_COUNT, type Combo, HOLDINGS } from '../ranges/combos.ts';
import { HoldingMemo } from '../strategy/context.ts';

/** What has been worked out for each combo. It depends on cards alone, not on seat, line or bot. */
export class ComboMemos {
  readonly #memos = new Array<HoldingMemo | undefined>(COMBO_COUNT);

  of(combo: Combo): HoldingMemo {
    return (this.#memos[combo] ??= new HoldingMemo(HOLDINGS[combo]));
  }

  forget(): void {
    this.#memos.fill(undefined);
  }
}
