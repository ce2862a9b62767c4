import { aggressionOf } from '../../table/action.ts';
import type { Parting } from '../trials/parting-finder.ts';
import { playAlike, type Subject } from '../plan/plan.ts';
import type { PlayedHand } from '../../play/play-hand.ts';
import { EXTERNAL_RULE } from './recording.ts';

/** The cause given where an external opponent's own dice or memory parted two hands. */
const OTHER_SEAT = 'other_seat';

/** With no distributions to compare, two plays of a hand part where their actions do. */
export function firstDifference(
  reference: PlayedHand,
  point: PlayedHand,
  isSwept: (position: number) => boolean,
): Parting | undefined {
  const actionIndex = reference.choices.findIndex(
    ({ action }, at) => aggressionOf(action) !== aggressionOf(point.choices[at].action),
  );
  if (actionIndex < 0) return undefined;
  const { street, position } = reference.table.actions[actionIndex];
  const [referenceRule, pointRule] = [reference, point].map(({ choices, table }) => {
    if (!isSwept(position)) return OTHER_SEAT;
    const { rule } = choices[actionIndex];
    return rule === EXTERNAL_RULE ? table.actions[actionIndex].kind : rule;
  });
  return { actionIndex, street, position, referenceRule, pointRule };
}

/** Nothing shows what an external reference would do in a point's seat, so any decision may differ. */
export function firstDecisions(
  { table, choices }: PlayedHand,
  seated: readonly Subject[],
  points: readonly Subject[],
  reference: Subject | undefined,
): Map<Subject, Parting> {
  const partings = new Map<Subject, Parting>();
  table.actions.forEach(({ position, street }, actionIndex) => {
    const actor = seated[position];
    if (partings.has(actor) || !points.includes(actor) || playAlike(actor, reference)) return;
    const pointRule = choices[actionIndex].rule;
    partings.set(actor, { actionIndex, street, position, referenceRule: 'unknown', pointRule });
  });
  return partings;
}
