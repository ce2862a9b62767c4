import type { HandAddress } from '../experiments/trials/trial.ts';
import type { ReplayStatus } from '../formats/phh/read.ts';
import type { Diagnostic } from '../problems/diagnostic.ts';
import { type Combo, comboOf } from '../ranges/combos.ts';
import { type PlayedAction, STREETS } from '../table/action.ts';
import { handAfter, type HandRecord } from '../table/hand-record.ts';
import { positionNameIn } from '../table/hand-setup.ts';

/** How far a seat can get. */
export const STAGES = [...STREETS, 'showdown'] as const;

export const ACTION_LETTERS = { fold: 'f', check: 'x', call: 'c', bet: 'b', raise: 'r' } as const;

/** A hand as a file, a run or a game gives it. A refused one has an `error`. */
export interface FoundHand {
  readonly id: string;
  /** Sorts as text. */
  readonly date?: string;
  readonly file?: string;
  readonly line?: number;
  /** In its run. */
  readonly address?: HandAddress;
  /** The position through whose eyes it was recorded. */
  readonly hero?: number;
  readonly record?: HandRecord;
  readonly status?: ReplayStatus;
  readonly error?: Diagnostic;
}

/** What a list filters and sorts a seat by. */
export interface ListedSeat {
  readonly player: string;
  readonly position: string;
  readonly combo: Combo | undefined;
  /** Its actions as letters, with a slash between streets: `r/b/xc`. */
  readonly line: string;
  /** The index in `STAGES` of the last that it saw. */
  readonly stage: number;
  /** In big blinds, if that is known. */
  readonly won: number | undefined;
}

export interface ListedHand extends Omit<FoundHand, 'record'> {
  readonly packed: string | undefined;
  /** By position. A refused hand has none. */
  readonly seats: readonly ListedSeat[];
  /** In big blinds. */
  readonly pot: number;
}

/** `shared` gives one copy of each text, since names and lines repeat. */
export function summaryOf(
  record: HandRecord,
  shared: (text: string) => string,
): Pick<ListedHand, 'seats' | 'pot'> {
  const { setup, holes, players, finishingStacks } = record;
  const end = handAfter(record);
  const lines = holes.map(() => '');
  const latest: (PlayedAction | undefined)[] = [];
  for (const action of record.actions) {
    const { position, street, kind } = action;
    const isNewStreet = (latest[position]?.street ?? 'preflop') !== street;
    lines[position] += (isNewStreet ? '/' : '') + ACTION_LETTERS[kind];
    latest[position] = action;
  }
  const lastStage = end.phase === 'showdown' ? 'showdown' : end.street;
  const seats = holes.map(([one, other], position): ListedSeat => {
    const last = latest[position];
    const won = ((finishingStacks?.[position] ?? NaN) - setup.stacks[position]) / setup.bigBlind;
    return {
      player: shared(players?.[position] ?? `Player ${position + 1}`),
      position: shared(positionNameIn(setup, position)),
      combo: one === null || other === null ? undefined : comboOf(one, other),
      line: shared(lines[position]),
      stage: STAGES.indexOf(last?.kind === 'fold' ? last.street : lastStage),
      won: Number.isFinite(won) ? won : undefined,
    };
  });
  return { seats, pot: end.pot / setup.bigBlind };
}
