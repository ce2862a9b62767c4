import { positionName } from '../../table/hand-setup.ts';
import { BUY_IN, type Plan, type Point } from '../plan/plan.ts';
import type { Outcome, Trial } from './trial.ts';

export const ROW_COLUMNS = [
  'deal',
  'hand',
  'point',
  'position',
  'player',
  'raw',
  'corrected',
] as const;

/**
 * One seat in one hand, with results in big blinds; or in one tournament, in buy-ins, where `position`
 * is that of its first hand. Numbers count from 1.
 */
export type SeatRow = Readonly<Record<(typeof ROW_COLUMNS)[number], string | number | null>>;

/** Those of the trial as it was dealt, with no point, and then of each point that parted from that. */
export function rowsOf(
  trial: Trial,
  { game, trialsPerDeal, standIns, reference }: Plan,
): SeatRow[] {
  const unit = game.tournament ? BUY_IN : game.bigBlind;
  const rowsFor = ({ winnings, credited }: Outcome, point?: Point): SeatRow[] =>
    trial.seated.map((subject, position, { length }) => ({
      deal: Math.floor(trial.index / trialsPerDeal) + 1,
      hand: trial.index + 1,
      point: point ? standIns.indexOf(point) + 1 : null,
      position: positionName(position, length),
      player: (point && subject === reference ? point : subject).name,
      raw: winnings[position] / unit,
      corrected: credited[position] / unit,
    }));
  const parted = standIns.filter((point) => trial.partings.has(point));
  return [
    ...rowsFor(trial),
    ...parted.flatMap((point) => rowsFor(trial.variants.get(point) ?? trial, point)),
  ];
}
