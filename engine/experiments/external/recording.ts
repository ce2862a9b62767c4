import { ACTION_PATTERN, formatBetting } from '../../formats/acpc/betting.ts';
import type { TableView } from '../../table/table-view.ts';

/** The ways in which an external bot fails. All but the last forfeit the hand. */
export type Fault = 'timeout' | 'crash' | 'bad_message' | 'illegal_action';

/**
 * Why an action is not the one that the bot chose. `forfeit`: it failed earlier in the hand.
 * `rule_difference`: ACPC's rules allow its raise, and ours do not.
 */
export type Mark = Fault | 'forfeit' | 'rule_difference';

/** The rule of every action that an external bot chose itself. The others have their mark. */
export const EXTERNAL_RULE = 'external';

/** The key of the hands that the circle played, with no stand-in. */
export const CIRCLE = 'circle';

/**
 * The actions of consecutive hands, which no seed could bring back. Each is in ACPC's notation with
 * any mark in brackets, such as `r300c/cr900f[timeout]`. Run logs hold these.
 */
export interface Recording {
  /** From 0. */
  readonly firstHand: number;
  /** By `CIRCLE` or a stand-in's key. One that plays just as the reference does has none. */
  readonly hands: Readonly<Record<string, readonly string[]>>;
}

export interface RecordedAction {
  readonly text: string;
  readonly mark?: Mark;
}

const RECORDED_ACTION = new RegExp(`(${ACTION_PATTERN})(?:\\[(\\w+)\\])?`, 'g');

/** `marks` is by the index of the action. */
export function formatRecordedHand(table: TableView, marks: ReadonlyMap<number, Mark>): string {
  return formatBetting(table, (index) => (marks.has(index) ? `[${marks.get(index)}]` : ''));
}

export function parseRecordedHand(hand: string): RecordedAction[] {
  return Array.from(hand.matchAll(RECORDED_ACTION), ([, text, mark]) => ({
    text,
    mark: mark as Mark | undefined,
  }));
}

/** Only that hand, as each subject played it; undefined if it is not among these. */
export function excerptOf({ firstHand, hands }: Recording, index: number): Recording | undefined {
  const at = index - firstHand;
  if (at < 0 || at >= hands[CIRCLE].length) return undefined;
  const entries = Object.entries(hands).map(([key, list]) => [key, [list[at]]] as const);
  return { firstHand: index, hands: Object.fromEntries(entries) };
}
