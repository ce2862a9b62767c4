import type { HandClass } from '../../ranges/combos.ts';
import type { TableView } from '../../table/table-view.ts';
import { effectiveStack } from '../shared/situation.ts';
import { type Band, callingPart, equityAgainst, raisingPart } from './band.ts';
import type { PreflopValues } from './preflop-parameters.ts';
import type { Rival } from './rivals.ts';
import { type Answers, callOf } from './typical.ts';

/** A rough reckoning, in chips more than a fold, that looks one answer ahead and then to the showdown. */

export interface Reckoning {
  readonly table: TableView;
  readonly hand: HandClass;
  readonly rivals: readonly Rival[];
  readonly values: PreflopValues;
}

const RERAISE_MULTIPLE = 3;
/** With so many pots behind, later betting matters in full; with none, a hand gets just its equity. */
const DEEP = 3;

/** Of putting in `total` on this street, which the rivals meet with their `answer`. */
export function worthOf(reckoning: Reckoning, total: number, answer: 'toCall' | 'toRaise'): number {
  const { table, rivals } = reckoning;
  const answers = rivals.map((rival) => rival[answer]);
  let [allFold, noRaise, raises] = [1, 1, 0];
  for (const { fold, raise } of answers) {
    allFold *= fold;
    noRaise *= 1 - raise;
    raises += raise;
  }
  const cost = total - table.bets[table.actor];
  let worth = allFold * table.pot;

  const called = noRaise - allFold;
  if (called > 0) {
    const callers = rivals.map(({ position, band }, at) => ({
      position,
      band: callingPart(band, answers[at]),
      chance: Math.min(1, (callChance(answers[at]) * noRaise) / called),
    }));
    worth += called * showdownWorth(reckoning, total, callers);
  }

  const reraised = Math.min(RERAISE_MULTIPLE * total, effectiveStack(table));
  rivals.forEach(({ position, band }, at) => {
    if (answers[at].raise === 0) return;
    const raiser = { position, band: raisingPart(band, answers[at]), chance: 1 };
    const best = Math.max(-cost, showdownWorth(reckoning, reraised, [raiser]));
    worth += (((1 - noRaise) * answers[at].raise) / raises) * best;
  });
  return worth;
}

const callChance = (answers: Answers): number =>
  answers.raise < 1 ? callOf(answers) / (1 - answers.raise) : 0;

interface Contender {
  readonly position: number;
  readonly band: Band;
  /** That it is among those who see the flop. */
  readonly chance: number;
}

function showdownWorth(
  { table, hand, values }: Reckoning,
  total: number,
  contenders: readonly Contender[],
): number {
  const { actor, bets, stacks } = table;
  let [pot, oddsAgainst, crowd, isLast, matched, behind] = [table.pot, 0, 0, 1, 0, 0];
  // What the others have bet above this seat's total is not its to win.
  for (const bet of bets) pot -= Math.max(0, bet - total);
  for (const { position, band, chance } of contenders) {
    const stack = stacks[position] + bets[position];
    const equity = equityAgainst(hand, band);
    pot += chance * Math.max(0, Math.min(total, stack) - bets[position]);
    oddsAgainst += (chance * (1 - equity)) / equity;
    crowd += chance;
    if (position > actor) isLast *= 1 - chance;
    matched = Math.max(matched, Math.min(total, stack));
    behind = Math.max(behind, Math.min(stack, table.maxRaiseTo) - total);
  }
  const cost = matched - bets[actor];
  pot += cost;
  const equity = 1 / (1 + oddsAgainst);
  const realisation =
    isLast * values.realisation_in_position +
    (1 - isLast) * values.realisation_out_of_position +
    values.realisation_slope * ((equity * (1 + crowd)) / 2 - 0.5);
  const depth = Math.min(1, behind / (DEEP * pot));
  return equity * (1 + depth * (realisation - 1)) * pot - cost;
}
