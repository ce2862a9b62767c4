import { comboOf } from '../ranges/combos.ts';
import { winningsOf } from '../study/winnings.ts';
import type { PlayedAction } from '../table/action.ts';
import { handAfter, type HandRecord } from '../table/hand-record.ts';
import { positionNameIn } from '../table/hand-setup.ts';
import { isHandOver } from '../table/table-view.ts';
import {
  ACTION_LETTERS,
  type FoundHand,
  type ListedHand,
  type ListedSeat,
  STAGES,
} from './listed-hand.ts';

/** `shared` gives one copy of each text, since names and lines repeat. */
export function summaryOf(
  record: HandRecord,
  { hero, recordedStacks }: FoundHand,
  shared: (text: string) => string,
): Pick<ListedHand, 'seats' | 'front' | 'pot'> {
  const { setup, holes, players } = record;
  const lines = holes.map(() => '');
  const latest: (PlayedAction | undefined)[] = [];
  for (const action of record.actions) {
    const { position, street, kind } = action;
    const isNewStreet = (latest[position]?.street ?? 'preflop') !== street;
    lines[position] += (isNewStreet ? '/' : '') + ACTION_LETTERS[kind];
    latest[position] = action;
  }
  const end = handAfter(record);
  const winnings = isHandOver(end) ? winningsOf({ record, recordedStacks }) : [];
  const lastStage = end.phase === 'showdown' ? 'showdown' : end.street;
  const seats = holes.map(([one, other], position): ListedSeat => {
    const [last, won] = [latest[position], winnings.at(position)];
    return {
      player: shared(players?.[position] ?? `Player ${position + 1}`),
      position: shared(positionNameIn(setup, position)),
      combo: one === null || other === null ? undefined : comboOf(one, other),
      line: shared(lines[position]),
      stage: STAGES.indexOf(last?.kind === 'fold' ? last.street : lastStage),
      won: won === undefined ? undefined : won / setup.bigBlind,
    };
  });
  return { seats, front: hero ?? mostTelling(seats), pot: end.pot / setup.bigBlind };
}

/** The biggest winner, among those whose cards are known if any are. */
function mostTelling(seats: readonly ListedSeat[]): number {
  const isShown = ({ combo }: ListedSeat): number => Number(combo !== undefined);
  const best = seats.reduce((leader, seat) =>
    (isShown(seat) - isShown(leader) || (seat.won ?? 0) - (leader.won ?? 0)) > 0 ? seat : leader,
  );
  return seats.indexOf(best);
}
