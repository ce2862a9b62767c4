import { CLASS_COMBOS, COMBO_COUNT, HOLDINGS } from '../engine/ranges/combos.ts';
import { HoldingMemo, StrategyContext } from '../engine/strategy/context.ts';
import type { Strategy } from '../engine/strategy/strategy.ts';
import { playLine } from './spots.ts';

/** The shares of all starting hands that fold, call and raise after a line before the flop. */
export function actionShares(
  player: Pick<Strategy, 'policy'>,
  ...line: Parameters<typeof playLine>
) {
  const table = playLine(...line);
  const shares = { fold: 0, call: 0, raise: 0 };
  for (const combos of CLASS_COMBOS) {
    const context = new StrategyContext(table, new HoldingMemo(HOLDINGS[combos[0]]));
    for (const { action, probability } of player.policy(context)) {
      shares[action.kind] += (probability * combos.length) / COMBO_COUNT;
    }
  }
  return shares;
}
