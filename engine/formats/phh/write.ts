import { stringify } from 'smol-toml';
import { type Card, formatCards } from '../../cards/card.ts';
import { visibleText } from '../../problems/visible-text.ts';
import { isAggressive, type PlayedAction } from '../../table/action.ts';
import { type HandRecord, stepThrough } from '../../table/hand-record.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import { isBettingOver, type TableView } from '../../table/table-view.ts';
import { sharedCardCount } from './later-boards.ts';
import { formatPhhCards, formatPlayer, swapIfHeadsUp } from './notation.ts';

/**
 * One hand as the text of a `.phh` file, or of one `[n]` section of a `.phhs` file. It ends with a
 * line break. `extra` adds optional PHH fields such as `hand`, or user fields that start with `_`.
 */
export function formatPhhHand(
  record: HandRecord,
  extra: Readonly<Record<string, string | number>> = {},
): string {
  const { setup, chipsPerUnit = 1 } = record;
  const inUnits = (chips: number): number => chips / chipsPerUnit;
  const text = stringify({
    variant: 'NT',
    ante_trimming_status: !setup.antesAreDead,
    antes: swapIfHeadsUp(setup.antes).map(inUnits),
    blinds_or_straddles: swapIfHeadsUp(signedBlinds(setup)).map(inUnits),
    min_bet: inUnits(setup.bigBlind),
    starting_stacks: setup.stacks.map(inUnits),
    actions: formatActions(record),
    players: record.players,
    finishing_stacks: record.finishingStacks?.map(inUnits),
    _rake_percent: setup.rake?.percent,
    _rake_cap: setup.rake && inUnits(setup.rake.cap),
    _payouts: setup.tournament?.payouts,
    _entrants: setup.tournament?.entrants,
    _rake_taken: record.isPaidAsStated ? inUnits(record.rake) : undefined,
    _house_chips: setup.houseChips && inUnits(setup.houseChips),
    _cash_outs: record.cashOuts?.map(inUnits),
    _above_cap: record.aboveCap?.map(inUnits),
    ...extra,
  });
  return visibleText(text);
}

/** A post that does not move the first turn is written as a negative blind. */
function signedBlinds({ blinds, firstToAct }: HandSetup): readonly number[] {
  // Heads-up the button opens, unless it has straddled.
  if (blinds.length === 2)
    return firstToAct === 0 && blinds[0] > 0 ? [-blinds[0], blinds[1]] : blinds;
  const last = (firstToAct + blinds.length - 1) % blinds.length;
  const isPost = (blind: number, position: number): boolean =>
    position > last || blind > blinds[last];
  return blinds.map((blind, position) => (blind > 0 && isPost(blind, position) ? -blind : blind));
}

function formatActions(record: HandRecord): string[] {
  const lines = record.holes.map(
    (hole, position) => `d dh ${formatPlayer(position)} ${formatPhhCards(hole)}`,
  );
  let actionsWritten = 0;
  let cardsWritten = 0;
  let isShown = false;
  for (const table of stepThrough(record)) {
    if (table.actions.length > actionsWritten) {
      lines.push(formatAction(table.actions[actionsWritten++], record));
    } else if (table.board.length > cardsWritten) {
      lines.push(`d db ${formatCards(table.board.slice(cardsWritten))}`);
      cardsWritten = table.board.length;
    }
    // All-in hands are shown before the rest of the board is dealt.
    if (!isShown && table.activePlayers > 1 && isBettingOver(table)) {
      lines.push(...formatShowdown(table, record));
      isShown = true;
    }
  }
  return [...lines, ...(record.laterBoards ?? []).flatMap((board) => formatRun(board, record))];
}

function formatRun(board: readonly Card[], record: HandRecord): string[] {
  const shared = sharedCardCount(record);
  const streets = [
    [0, 3],
    [3, 4],
    [4, 5],
  ].filter(([from]) => from >= shared && from < board.length);
  return streets.map(([from, to]) => `d db ${formatCards(board.slice(from, to))}`);
}

function formatAction(action: PlayedAction, { chipsPerUnit = 1 }: HandRecord): string {
  const player = formatPlayer(action.position);
  if (isAggressive(action)) return `${player} cbr ${action.streetTotal / chipsPerUnit}`;
  return `${player} ${action.kind === 'fold' ? 'f' : 'cc'}`;
}

/** The last aggressor shows first, or else the first seat left of the button. Mucks come last. */
function formatShowdown(table: TableView, { holes, mucked = [] }: HandRecord): string[] {
  const first = Math.max(0, table.aggressor);
  const shows = holes
    .map((_, step) => (first + step) % table.seats)
    .filter((position) => !table.folded[position] && !mucked.includes(position))
    .map((position) => `${formatPlayer(position)} sm ${formatPhhCards(holes[position])}`);
  return [...shows, ...mucked.map((position) => `${formatPlayer(position)} sm`)];
}
