import type { Edit } from '../../../../engine/config/edit/edit-toml.ts';
import type { KeyPath } from '../../../../engine/config/edit/key-path.ts';
import type { Written } from '../../../../engine/config/edit/written.ts';
import { SEARCH_TABLE_KEYS } from '../../../../engine/config/experiment-keys.ts';
import { TUNED } from '../../../../engine/config/experiment.ts';
import { BASELINE, USUAL_SEATS } from '../../../../engine/config/read/read-lineup.ts';
import { clamp } from '../../../../engine/math/portable.ts';
import { MAX_SEATS, MIN_SEATS } from '../../../../engine/table/hand-setup.ts';

export const SEARCH_TABLES: KeyPath = ['search', 'tables'];

const SIZE: KeyPath = ['game', 'seats'];
const STACKS: KeyPath = ['game', 'stacks'];

/** Who sits where, as a `seats` list would say it. `table` is `[sweep]` or a search's table. */
export function seatsOf(written: Written, table: KeyPath): string[] {
  const listed = [...table, 'seats'];
  if (written.has(listed)) return written.list(listed).slice(0, MAX_SEATS).map(String);
  const stated = written.number(SIZE) || written.list(STACKS).length || USUAL_SEATS;
  const fillers = written.list([...table, 'fillers']).map(String);
  const others = Array.from({ length: clamp(stated, MIN_SEATS, MAX_SEATS) - 2 }, (_, seat) =>
    fillers.length > 0 ? fillers[seat % fillers.length] : BASELINE,
  );
  return [TUNED, BASELINE, ...others];
}

/** Choosing one seat's bot turns the fillers into a list of every seat. */
export function seatEdits(written: Written, table: KeyPath, seat: number, bot: string): Edit[] {
  return [
    [[...table, 'seats'], seatsOf(written, table).with(seat, bot)],
    [[...table, 'fillers'], undefined],
  ];
}

/** Keeps all the keys that state the table's size in agreement. */
export function resizeEdits(written: Written, table: KeyPath, size: number): Edit[] {
  const lists = [[...table, 'seats'], STACKS].filter((path) => written.list(path).length > 0);
  const edits = lists.map((path): Edit => {
    const items = written.list(path);
    const added = items.at(-1) === TUNED ? BASELINE : items[items.length - 1];
    return [path, Array.from({ length: size }, (_, seat) => items[seat] ?? added)];
  });
  return lists.length === 0 || written.has(SIZE) ? [...edits, [SIZE, size]] : edits;
}

/** Back from a list of every seat to a table of the same size, filled with the same bots. */
export function unlistEdits(written: Written, table: KeyPath): Edit[] {
  const seats = seatsOf(written, table);
  const fillers = [...new Set(seats)].filter((seat) => seat !== TUNED && seat !== BASELINE);
  return [
    [[...table, 'seats'], undefined],
    [[...table, 'fillers'], fillers.length > 0 ? fillers : undefined],
    [SIZE, seats.length],
  ];
}

export function moveOpponents(written: Written, from: KeyPath, to: KeyPath): Edit[] {
  return Object.keys(SEARCH_TABLE_KEYS).flatMap((key): Edit[] => [
    [[...to, key], written.at([...from, key])],
    [[...from, key], undefined],
  ]);
}

/** With a second table, the sweep's own opponents become the first. */
export function addTableEdits(written: Written): Edit[] {
  const { length } = written.list(SEARCH_TABLES);
  const added: Edit = [[...SEARCH_TABLES, Math.max(1, length)], {}];
  if (length > 0) return [added];
  const first = [...SEARCH_TABLES, 0];
  return [[first, {}], ...moveOpponents(written, ['sweep'], first), added];
}
