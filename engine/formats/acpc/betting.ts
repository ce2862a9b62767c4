import { type Action, CALL, FOLD, isAggressive, raiseTo, STREETS } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';

/** `f`, `c` or `r250`. A raise is to the seat's total for the whole hand, not for the street. */
export const ACTION_PATTERN = '[fc]|r\\d+';

/** As ACPC's dealer reads a reply: in either case, `k` for a check, `b` for a bet, and no further. */
const ANSWER = /^(?:(f)|[ck]|[rb]\s*([+-]?\d+))/i;

function spentOnEarlierStreets({ actor, contributions, bets }: TableView): number {
  return contributions[actor] - bets[actor];
}

/** For the seat to act. */
export function formatAction(action: Action, table: TableView): string {
  if (action.kind === 'raise') return `r${spentOnEarlierStreets(table) + action.to}`;
  return action.kind === 'fold' ? 'f' : 'c';
}

/** For the seat to act. It may be illegal, and is undefined if the text is no action. */
export function parseAction(text: string, table: TableView): Action | undefined {
  const [answer, fold, total] = ANSWER.exec(text) ?? [];
  if (answer === undefined) return undefined;
  if (total !== undefined) return raiseTo(Number(total) - spentOnEarlierStreets(table));
  return fold ? FOLD : CALL;
}

/** There, a short all-in reopens the betting, and does not lift the next minimum by a full raise. */
export function isLegalInAcpc(to: number, table: TableView): boolean {
  const { setup, street, actions, actor, stacks, folded, currentBet, maxRaiseTo } = table;
  let bet = street === 'preflop' ? setup.bigBlind : 0;
  let least = bet + setup.bigBlind;
  for (const action of actions) {
    if (action.street !== street || !isAggressive(action)) continue;
    least = Math.max(least, 2 * action.streetTotal - bet);
    bet = action.streetTotal;
  }
  const canBeCalled = stacks.some((stack, seat) => seat !== actor && stack > 0 && !folded[seat]);
  return canBeCalled && to > currentBet && to >= Math.min(least, maxRaiseTo) && to <= maxRaiseTo;
}

/**
 * All actions so far, with a slash before each street that is dealt. Blinds are not written.
 * `suffixOf` may add to an action, by its index.
 */
export function formatBetting(
  { setup, actions, street }: TableView,
  suffixOf?: (index: number) => string,
): string {
  const spent = [...setup.blinds];
  const rounds = STREETS.slice(0, STREETS.indexOf(street) + 1).map(() => '');
  actions.forEach((action, index) => {
    spent[action.position] += action.paid;
    const passive = action.kind === 'fold' ? 'f' : 'c';
    const text = isAggressive(action) ? `r${spent[action.position]}` : passive;
    rounds[STREETS.indexOf(action.street)] += text + (suffixOf?.(index) ?? '');
  });
  return rounds.join('/');
}
