import { type Choice, type Comparison, holds, type Policy } from '../../strategy/policy.ts';
import { type Action, CALL, FOLD } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { marginOf } from './comparisons.ts';

/** A line of play, and what must hold for it to be taken. */
export interface Proposal {
  readonly rule: string;
  readonly action: Action;
  /** All must hold. The one that defines the line comes first. */
  readonly tests: readonly Comparison[];
  /** How often the line is taken when they do; always, if absent. */
  readonly chance?: number;
}

/** Proposes one line, or nothing where the situation rules it out whatever the cards. */
export type Tactic<Spot, Values> = (spot: Spot, values: Values) => Proposal | undefined;

interface Seen {
  readonly table: TableView;
  /** Attached to every choice, for whoever explains the decision. */
  readonly figures?: Choice['figures'];
  /** For a spot that must see each test as it is made. */
  holds?(test: Comparison): boolean;
}

/**
 * Tries tactics in order. Each takes its chance of the probability that those before it left, and
 * the rest checks or folds, citing the test that stopped the line which came nearest to being taken.
 */
export function decide<Spot extends Seen, Values>(
  tactics: readonly Tactic<Spot, Values>[],
  spot: Spot,
  values: Values,
): Policy {
  const { table, figures } = spot;
  const choices: Choice[] = [];
  let open = 1;
  let nearestMiss: Comparison | undefined;
  for (let at = 0; at < tactics.length; at++) {
    const proposal = tactics[at](spot, values);
    if (proposal === undefined) continue;
    const { rule, action, tests, chance = 1 } = proposal;
    if (action.kind === 'raise' && !table.canRaise) continue;
    const miss = widestMiss(tests, spot);
    if (miss !== undefined) {
      if (nearestMiss === undefined || marginOf(miss) <= marginOf(nearestMiss)) nearestMiss = miss;
    } else if (chance > 0) {
      choices.push({
        action,
        probability: open * Math.min(1, chance),
        rule,
        compared: tests,
        figures,
      });
      if (chance >= 1) return choices;
      open *= 1 - chance;
    }
  }
  const compared = nearestMiss === undefined ? choices.at(-1)?.compared : [nearestMiss];
  const action = table.toCall === 0 ? CALL : FOLD;
  const rule = action === CALL ? 'check' : 'fold';
  choices.push({ action, probability: open, rule, compared, figures });
  return choices;
}

function widestMiss(tests: readonly Comparison[], spot: Seen): Comparison | undefined {
  let widest: Comparison | undefined;
  for (let at = 0; at < tests.length; at++) {
    const test = tests[at];
    if (spot.holds?.(test) ?? holds(test)) continue;
    if (widest === undefined || marginOf(test) > marginOf(widest)) widest = test;
  }
  return widest;
}
