import { isHandOver, type TableView } from './table-view.ts';

export interface Pot {
  /** What the winners share, after rake. */
  readonly chips: number;
  readonly rake: number;
  /** The positions that can win it, from the left of the button. */
  readonly contenders: readonly number[];
}

export interface Settlement {
  readonly finishingStacks: readonly number[];
  readonly rake: number;
}

/** The main pot, then the side pots, once the betting is over. */
export function buildPots(table: TableView): Pot[] {
  const { contributions, folded } = table;
  let contenders: number[] = [];
  for (let position = 0; position < table.seats; position++) {
    if (!folded[position]) contenders.push(position);
  }
  const pots: Pot[] = [];
  let collected = 0;
  let raked = 0;
  while (contenders.length > 0) {
    let level = contributions[contenders[0]];
    for (let at = 1; at < contenders.length; at++) {
      level = Math.min(level, contributions[contenders[at]]);
    }
    const deeper: number[] = [];
    for (let at = 0; at < contenders.length; at++) {
      if (contributions[contenders[at]] > level) deeper.push(contenders[at]);
    }
    // The last pot also takes whatever a folded seat put in above every remaining one.
    const upToLevel = table.pot - (deeper.length === 0 ? 0 : chipsAbove(level, contributions));
    const rake = rakeOn(upToLevel, table) - raked;
    pots.push({ chips: upToLevel - collected - rake, rake, contenders });
    collected = upToLevel;
    raked += rake;
    contenders = deeper;
  }
  return pots;
}

function chipsAbove(level: number, contributions: readonly number[]): number {
  let total = 0;
  for (const chips of contributions) total += Math.max(0, chips - level);
  return total;
}

/**
 * Pays out a finished hand. `handValue` is asked only about contenders for a contested pot, and the
 * highest value wins. Each pot is split by itself, odd chips one each from the left of the button.
 */
export function settle(
  table: TableView,
  handValue: (position: number) => number,
  smallestChip = 1,
): Settlement {
  if (!isHandOver(table)) throw new Error('A hand cannot be settled before it is over.');
  const finishingStacks = table.stacks.slice();
  const pots = buildPots(table);
  let totalRake = 0;
  for (let index = 0; index < pots.length; index++) {
    award(pots[index], handValue, finishingStacks, smallestChip);
    totalRake += pots[index].rake;
  }
  return { finishingStacks, rake: totalRake };
}

function award(
  { chips, contenders }: Pot,
  handValue: (position: number) => number,
  stacks: number[],
  smallestChip: number,
): void {
  if (contenders.length === 1) {
    stacks[contenders[0]] += chips;
    return;
  }
  let best = -Infinity;
  let winners = 0;
  /** A bit for each position. */
  let winning = 0;
  for (let at = 0; at < contenders.length; at++) {
    const value = handValue(contenders[at]);
    if (value < best) continue;
    if (value > best) winners = winning = 0;
    best = value;
    winners++;
    winning |= 1 << contenders[at];
  }
  let oddChips = chips % (winners * smallestChip);
  const share = (chips - oddChips) / winners;
  for (; winning !== 0; winning &= winning - 1) {
    const odd = Math.min(oddChips, smallestChip);
    stacks[31 - Math.clz32(winning & -winning)] += share + odd;
    oddChips -= odd;
  }
}

/** Rounded down, and nothing from a hand that ends before the flop. */
function rakeOn(chips: number, { setup: { rake }, board }: TableView): number {
  if (rake === undefined || board.length === 0) return 0;
  // Whole thousandths of a percent, because 4.1% of 3,000 is 122.99… in floating point.
  const uncapped = Math.floor((chips * Math.round(rake.percent * 1000)) / 100_000);
  return rake.cap > 0 ? Math.min(uncapped, rake.cap) : uncapped;
}
