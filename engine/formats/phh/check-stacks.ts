import { sum } from '../../math/sum.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { matchesRecorded } from './amounts.ts';
import { PhhFault } from './fault.ts';
import { formatPlayer } from './notation.ts';
import type { Referee } from './referee.ts';
import {
  isPlausibleRake,
  isRakeFromWinners,
  MOST_RAKE_PERCENT,
  possibleSmallestChips,
} from './unstated.ts';

/** What the recorded stacks add to the hand as it was replayed. */
type Amendment = Partial<Pick<HandRecord, 'finishingStacks' | 'rake'>>;

/** Throws a PhhFault if `finishing_stacks` cannot be right. */
export function checkStacks(
  recorded: readonly number[],
  referee: Referee,
  record: HandRecord,
): Amendment {
  const { chipsPerUnit = 1 } = record;
  const chips = recorded.map((stack) => stack * chipsPerUnit);
  const difference = differenceOf(chips, referee, record);
  if (difference === undefined) return {};
  const amendment = explanationOf(chips.map(tidy), referee, record);
  if (amendment !== undefined) return amendment;

  const missing = missingFrom(chips, referee, record);
  const isTooMuch =
    mayBeRaked(referee) &&
    missing < Infinity &&
    missing > 0 &&
    !isPlausibleRake(missing, referee.table.pot);
  const hint = `; the missing ${missing / chipsPerUnit} is over ${MOST_RAKE_PERCENT}% of the pot: if it is rake, give its rule as _rake_percent and _rake_cap`;
  throw new PhhFault(difference + (isTooMuch ? hint : ''), 'finishing_stacks');
}

/** Without the noise of floating point. */
const tidy = (chips: number): number => Math.round(chips * 100) / 100;

function mayBeRaked({ isOver, table: { setup } }: Referee): boolean {
  return isOver && setup.rake === undefined && setup.tournament === undefined;
}

/** Not finite if a stack is unknown. */
function missingFrom(
  chips: readonly number[],
  { table, isOver }: Referee,
  { rake }: HandRecord,
): number {
  return tidy(sum(table.stacks) + (isOver ? table.pot - rake : 0) - sum(chips));
}

function differenceOf(
  chips: readonly number[],
  referee: Referee,
  record: HandRecord,
): string | undefined {
  const { table, isOver } = referee;
  const inUnits = (amount: number): number =>
    Number((amount / (record.chipsPerUnit ?? 1)).toPrecision(15));
  // For an unfinished hand, PHH records the stacks as they stand.
  const stacks = record.finishingStacks ?? table.stacks;
  const isUndecided = isOver && record.finishingStacks === undefined;
  for (const [position, recorded] of chips.entries()) {
    // An unknown stack agrees with anything.
    if (stacks[position] === Infinity || recorded === Infinity) continue;
    const mayWin = isUndecided && !table.folded[position];
    if (matchesRecorded(stacks[position], recorded, table.seats)) continue;
    if (mayWin && recorded > stacks[position]) continue;
    const played = `${mayWin ? 'at least ' : ''}${inUnits(stacks[position])}`;
    return `${formatPlayer(position)} finishes with ${played}, but finishing_stacks has ${inUnits(recorded)}`;
  }
  const missing = missingFrom(chips, referee, record);
  if (missing === 0 || !Number.isFinite(missing)) return undefined;
  return `the stacks add up to ${inUnits(sum(chips) + missing)}, but finishing_stacks to ${inUnits(sum(chips))}`;
}

/** A larger smallest chip, the rounding of a pot that was run twice, or a rake. */
function explanationOf(
  chips: readonly number[],
  referee: Referee,
  record: HandRecord,
): Amendment | undefined {
  const { table } = referee;
  const missing = missingFrom(chips, referee, record);
  if (record.finishingStacks === undefined) {
    const isRake = mayBeRaked(referee) && isPlausibleRake(missing, table.pot);
    const raked = { ...record, rake: missing };
    return isRake && differenceOf(chips, referee, raked) === undefined
      ? { rake: missing }
      : undefined;
  }
  const isKnown = (seat: number): boolean => chips[seat] + table.stacks[seat] < Infinity;
  for (const chip of [1, ...possibleSmallestChips(table)]) {
    const stacks = referee.finishingStacks(chip) ?? [];
    const shortBy = stacks.map((stack, seat) => (isKnown(seat) ? tidy(stack - chips[seat]) : 0));
    const won = stacks.map((stack, seat) => (isKnown(seat) ? stack - table.stacks[seat] : 0));
    const finishingStacks = stacks.map((stack, seat) => (isKnown(seat) ? chips[seat] : stack));
    const isRounding = (short: number, seat: number): boolean =>
      short === 0 || (record.laterBoards !== undefined && won[seat] > 0 && Math.abs(short) < chip);
    if (!(Math.abs(missing) > 0) && shortBy.every(isRounding)) return { finishingStacks };
    if (mayBeRaked(referee) && isRakeFromWinners(shortBy, won)) {
      return { finishingStacks, rake: tidy(sum(shortBy)) };
    }
  }
  return undefined;
}
