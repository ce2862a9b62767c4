import type { TableView } from '../table/table-view.ts';
import { NOBODY, RAISED, type Story } from './story.ts';

/**
 * What a line tells apart, and how much a step of difference in each matters to a bot that looks for
 * the nearest line. Data files hold the fields in this order.
 */
export const LINE_WEIGHTS = {
  street: 1000,
  /** 1 if it costs something to stay in. */
  facing: 1000,
  /** On this street. */
  raises: 12,
  opponents: 3,
  /** Before the flop, the seats that are yet to have a first turn. Later, those to answer after it. */
  behind: 1.5,
  /** 1 if it acts after all those who matter, on later streets. */
  inPosition: 4,
  entered: 3,
  callers: 1.5,
  /** How early the raiser sat: his `behind`, plus 1. It is 0 where that is forgotten. */
  raiser: 0.7,
  preflopRaises: 2,
  /** Who bet last on the street before, the one before that, and so on. */
  lastAggressor: 2,
  earlierAggressor: 1,
  earliestAggressor: 0.5,
} as const;

export const LINE_FIELDS = Object.keys(LINE_WEIGHTS) as (keyof Line)[];

/** The betting as the seat to act sees it, without amounts. Each field is from 0 to 9. */
export type Line = Readonly<Record<keyof typeof LINE_WEIGHTS, number>>;

const [OTHER, NONE, SELF, FORGOTTEN] = [0, 1, 2, 1];
const CUT_OFF = 3;
const RIVER = 3;

export function lineKey(line: Line): number {
  let key = 0;
  for (const field of LINE_FIELDS) key = 10 * key + line[field];
  return key;
}

/** How many seats take their first turn after this one. */
const behindOf = ({ setup, seats }: TableView, position: number): number =>
  (setup.firstToAct + 2 * seats - 1 - position) % seats;

/** 1 for a raise from early or middle position, and otherwise 0. */
export const openerClass = (table: TableView, { opener, street }: Story): number =>
  Number(street < RIVER && opener !== NOBODY && behindOf(table, opener) > CUT_OFF);

/** The streets before this one whose aggressor is remembered. */
export const streetsRemembered = ({ street, wasMultiway }: Story): number =>
  wasMultiway ? Math.min(1, street) : street;

export const lineOf = (table: TableView, story: Story): Line =>
  story.street === 0 ? preflopLine(table, story) : postflopLine(table, story);

function preflopLine(table: TableView, { live, entered, opener }: Story): Line {
  const { actor, raises, aggressor, bets } = table;
  const matters = (seat: number): boolean => (raises > 0 ? seat === aggressor : bets[seat] > 0);
  const knowsRaiser = raises === 1 || (raises === 2 && opener === actor);
  return {
    street: 0,
    facing: Number(table.toCall > 0),
    raises: Math.min(raises, 5),
    opponents: raises > 1 ? Math.min(live.length - 1, 3) : live.length - 1,
    behind: behindOf(table, actor),
    inPosition: Number(live.every((seat) => seat <= actor || !matters(seat))),
    entered: entered[actor],
    callers: Math.min(table.callers, raises > 1 ? 1 : 2),
    raiser: knowsRaiser ? behindOf(table, aggressor) + 1 : 0,
    preflopRaises: 0,
    lastAggressor: FORGOTTEN,
    earlierAggressor: FORGOTTEN,
    earliestAggressor: FORGOTTEN,
  };
}

function postflopLine(table: TableView, story: Story): Line {
  const { actor, raises } = table;
  const { street, live, answered, aggressors } = story;
  const aggressorBack = (streets: number): number => {
    if (streets > streetsRemembered(story)) return FORGOTTEN;
    const seat = aggressors[street - streets];
    return seat === actor ? SELF : live.includes(seat) ? OTHER : NONE;
  };
  const toAnswer = live.filter((seat) => seat !== actor && (answered & (1 << seat)) === 0);
  return {
    street,
    facing: Number(table.toCall > 0),
    raises: Math.min(raises, 3),
    opponents: Math.min(live.length - 1, 3),
    behind: Math.min(toAnswer.length, 2),
    inPosition: Number(actor === live.at(-1)),
    entered: story.entered[actor] === RAISED ? RAISED : 0,
    callers: Math.min(table.callers, 1),
    raiser: openerClass(table, story),
    preflopRaises: Math.min(story.preflopRaises, 3),
    lastAggressor: aggressorBack(1),
    earlierAggressor: aggressorBack(2),
    earliestAggressor: aggressorBack(3),
  };
}
