// Sites allow a few raises that our rules word otherwise, where the same chips end up in the pot.
import type { TableView } from '../../table/table-view.ts';

/** The largest total that an opponent with chips could bet on this street, or 0 if there is none. */
export function mostToAnswer({ stacks, bets, folded }: TableView, position: number): number {
  let most = 0;
  for (let other = 0; other < stacks.length; other++) {
    if (other === position || folded[other] || stacks[other] === 0) continue;
    most = Math.max(most, bets[other] + stacks[other]);
  }
  return most;
}

/** The total that a stated raise is played to, or undefined if it is played as a call. */
export function raiseAsPlayed(table: TableView, position: number, to: number): number | undefined {
  const { bets, toCall, minRaiseTo, maxRaiseTo } = table;
  if (to > maxRaiseTo) return to;
  const call = bets[position] + toCall;
  const answer = mostToAnswer(table, position);
  // Nobody can answer it, or it is an all-in that only calls.
  if ((answer === 0 && to >= call) || (to === call && to === maxRaiseTo)) return undefined;
  // Too small, but enough to put every opponent all-in. The rest comes back uncalled.
  return to > call && to >= answer ? Math.max(to, minRaiseTo) : to;
}
