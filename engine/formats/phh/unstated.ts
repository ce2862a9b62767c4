// PHH states neither the rake nor the smallest chip, and recorded stacks depend on both.
import { sum } from '../../math/sum.ts';
import type { TableView } from '../../table/table-view.ts';

/** No card room takes more of a pot. */
export const MOST_RAKE_PERCENT = 10;

/** A rake may be rounded up to a whole chip. */
export function isPlausibleRake(rake: number, pot: number): boolean {
  return rake >= 0 && rake <= Math.ceil((pot * MOST_RAKE_PERCENT) / 100);
}

/** Whether each seat is short by a plausible rake on what it won, and equal winners equally. */
export function isRakeFromWinners(shortBy: readonly number[], won: readonly number[]): boolean {
  const isLikeItsEquals = (seat: number): boolean =>
    won.every(
      (chips, other) =>
        Math.abs(chips - won[seat]) > 1 || Math.abs(shortBy[other] - shortBy[seat]) <= 1,
    );
  return (
    sum(shortBy) > 0 &&
    won.every((chips, seat) => isPlausibleRake(shortBy[seat], chips) && isLikeItsEquals(seat))
  );
}

const CHIP_SIZES = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [
  5 * power,
  10 * power,
  25 * power,
]);

/** The usual chips, above 1, of which every amount in the hand could be made. */
export function possibleSmallestChips({ setup, actions }: TableView): number[] {
  const amounts = [...setup.antes, ...setup.blinds, ...actions.map(({ paid }) => paid)];
  return CHIP_SIZES.filter((chip) => amounts.every((amount) => amount % chip === 0));
}
