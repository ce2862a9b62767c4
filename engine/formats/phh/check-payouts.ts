/**
 * A site states its rake and what it paid. Sites differ in how winners share the rake and in who
 * gets an odd chip, so those two are left open. All else must be as the cards decide.
 */

import { sum } from '../../math/sum.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { buildPots, type Pot } from '../../table/pots.ts';
import type { TableView } from '../../table/table-view.ts';
import { formatPlayer } from './notation.ts';
import { rankingsOf } from './runs.ts';
import { possibleSmallestChips } from './unstated.ts';

/** In chips, and by position. */
export interface Payouts {
  readonly rake: number;
  /** From the pots, without any uncalled bet. */
  readonly won: readonly number[];
  readonly cashOuts?: readonly number[];
}

type Bounds = readonly [least: number, most: number];

/** Keeps a share such as a third from missing a whole chip by the noise of floating point. */
const NOISE = 1e-6;

/** The record with the stated result. Throws an InputError if the hand cannot have ended so. */
export function paidAsStated(
  table: TableView,
  record: HandRecord,
  { rake, won, cashOuts }: Payouts,
): HandRecord {
  const inUnits = (chips: number): number => chips / (record.chipsPerUnit ?? 1);
  const nameOf = (position: number): string => record.players?.[position] ?? formatPlayer(position);
  if (sum(won) + rake !== table.pot) {
    const paid = `${inUnits(sum(won))} is paid out and ${inUnits(rake)} raked`;
    throw new InputError(`the pot is ${inUnits(table.pot)}, but ${paid}`);
  }
  const pots = buildPots(table);
  const winners = winnersOf(pots, table, record);
  const chip = smallestChipOf(table, [rake, ...won]);
  const finishingStacks = won.map((chips, position) => {
    const atStake = sum(pots.map((pot) => (pot.contenders.includes(position) ? pot.chips : 0)));
    const [least, most] = winners ? dueTo(position, pots, winners, rake, chip) : [0, atStake];
    if (chips < least || chips > most) {
      const due = least === most ? inUnits(least) : `${inUnits(least)} to ${inUnits(most)}`;
      throw new InputError(
        `${nameOf(position)} wins ${due} by the cards, but is paid ${inUnits(chips)}`,
      );
    }
    const cashOut = cashOuts?.[position] ?? 0;
    if (cashOut > 0 && chips + cashOut > atStake) {
      const deal = `${nameOf(position)} cashes out for ${inUnits(chips + cashOut)}`;
      throw new InputError(`${deal}, but could win only ${inUnits(atStake)}`);
    }
    const stack = table.stacks[position] + chips + cashOut;
    if (stack < 0) throw new InputError(`${nameOf(position)} pays more to cash out than it has`);
    return stack;
  });
  return { isPaidAsStated: true, cashOuts, ...record, finishingStacks, rake };
}

/** Some tables have no chip below 5 cents or 25 points, and split a pot no finer. */
function smallestChipOf(table: TableView, results: readonly number[]): number {
  const fits = (chip: number): boolean =>
    4 * chip <= table.setup.bigBlind && results.every((amount) => amount % chip === 0);
  return fits(5) ? Math.max(1, ...possibleSmallestChips(table).filter(fits)) : 1;
}

/** By pot and then by run. Undefined if cards that nobody saw decide it. */
function winnersOf(
  pots: readonly Pot[],
  table: TableView,
  record: HandRecord,
): number[][][] | undefined {
  const rankings = rankingsOf(table, record);
  if (rankings === undefined) return undefined;
  return pots.map(({ contenders }) =>
    rankings.map((valueOf) => {
      const values = contenders.map(valueOf);
      const best = Math.max(...values);
      return contenders.filter((_, at) => values[at] === best);
    }),
  );
}

/** Its share of the pots, less anything up to the whole rake. */
function dueTo(
  position: number,
  pots: readonly Pot[],
  winners: number[][][],
  rake: number,
  chip: number,
): Bounds {
  let [share, oddChips] = [0, 0];
  winners.forEach((runs, pot) => {
    const isSplit = runs.some((run) => run.length > 1 || run[0] !== runs[0][0]);
    for (const run of runs) {
      if (!run.includes(position)) continue;
      share += pots[pot].chips / runs.length / run.length;
      if (isSplit) oddChips += chip;
    }
  });
  // An odd chip moves a share by less than a whole one.
  const leeway = oddChips > 0 ? oddChips - NOISE : NOISE;
  return [Math.max(0, Math.ceil(share - rake - leeway)), Math.floor(share + leeway)];
}
