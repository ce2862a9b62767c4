import { HAND_START } from './heading.ts';

/**
 * Files that were joined end to end have a hand start in the middle of a line. Its table must then
 * follow, so that a player cannot start one by typing in the chat.
 */
const LANDMARK = new RegExp(`${HAND_START.source}|^[ \\t]*Table '`, 'gm');
const TABLE_FOLLOWS = /[^\n]{0,400}\n\s{0,80}Table /y;
const BEFORE_HEADING = /[ \t\uFEFF]/;
const PART_OF_A_HAND = /\*\*\* (?:HOLE CARDS|SUMMARY) \*\*\*/;

function startsLine(text: string, index: number): boolean {
  let before = index - 1;
  while (before >= 0 && BEFORE_HEADING.test(text[before])) before--;
  return before < 0 || text[before] === '\n';
}

/** Where hands start. One that has lost its first lines counts too, so that it is refused and not missed. */
export function textHandStarts(text: string): number[] {
  const starts: number[] = [];
  let isTableDue = false;
  for (const { 0: landmark, index } of text.matchAll(LANDMARK)) {
    const isTable = landmark.endsWith("'");
    TABLE_FOLLOWS.lastIndex = index;
    if (!isTable && !startsLine(text, index) && !TABLE_FOLLOWS.test(text)) continue;
    if (!isTable || !isTableDue) starts.push(index);
    isTableDue = !isTable;
  }
  return PART_OF_A_HAND.test(text.slice(0, starts[0])) ? [0, ...starts] : starts;
}
