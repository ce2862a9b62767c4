/**
 * Walks the tree with many holdings of the hero's against many deals of the opponents' cards. At a
 * decision, whichever side acts is divided by the bot's policies, so that a question to the bot
 * serves every pair that gets there. Only where the hand ends does each holding meet each deal.
 */

import type { RandomTable } from '../../math/random.ts';
import { isBettingOver, type TableView } from '../../table/table-view.ts';
import type { PublicNode } from '../../tree/public-node.ts';
import { type Crowd, divided, freeOf, scaled } from './crowd.ts';
import { chanceToMiss, type SampledRunout } from './runout.ts';
import type { Seating } from './seating.ts';

/** Large pots hold most of the luck, so a line gets a board for each so many big blinds. */
const BIG_BLINDS_PER_BOARD = 16;
const MOST_BOARDS = 6;
/** Nobody is asked anything after an all-in. On the turn, this is every river. */
const ALL_IN_BOARDS = 48;

export interface Meeting {
  readonly node: PublicNode;
  readonly heroes: Crowd;
  readonly deals: Crowd;
  /** How many more mixed decisions may be played every way. After that a die picks one. */
  readonly forks: number;
}

export class Contest {
  readonly #seating: Seating;

  constructor(seating: Seating) {
    this.#seating = seating;
  }

  /** Gives each meeting at which the hero has folded, or the street's betting is over. */
  playStreet(meeting: Meeting, dice: RandomTable, onEnd: (end: Meeting) => void): void {
    const { node, forks } = meeting;
    const { phase, actor, folded, raises, board } = node.hand;
    const { hero, combos } = this.#seating;
    if (folded[hero] || phase !== 'betting') return onEnd(meeting);
    const side = actor === hero ? 'heroes' : 'deals';
    const held = Uint16Array.from(meeting[side].members, (member) => combos[actor][member]);
    const die = dice.fractionAt(1 + (raises * 8 + board.length) * 16 + actor);
    const { parts, hasForked } = divided(meeting[side], node.policiesOf(held), forks > 0, die);
    for (const { action, crowd } of parts) {
      const next = { node: node.after(action), [side]: crowd, forks: forks - Number(hasForked) };
      this.playStreet({ ...meeting, ...next }, dice, onEnd);
    }
  }

  /** From the end of a street, adding to `won`. No member may have a card of the run-out. */
  playOn(meeting: Meeting, runout: SampledRunout, won: Float64Array): void {
    const { node, heroes, deals } = meeting;
    if (heroes.members.length === 0 || deals.members.length === 0) return;
    if (!this.goesOn(meeting) || isBettingOver(node.hand)) {
      return this.#seating.settle(node.hand, heroes, deals, won, runout.values);
    }
    this.playStreet({ ...meeting, node: node.afterDeal(runout) }, runout.dice, (end) => {
      const boards = this.goesOn(end) ? boardsFor(end.node.hand) : 1;
      if (boards > 1) this.#playOnOthers(end, runout, boards, won);
      else this.playOn(end, runout, won);
    });
  }

  /** Whether cards are due, with the hero still in. */
  goesOn({ node: { hand } }: Meeting): boolean {
    return hand.phase === 'dealing' && !hand.folded[this.#seating.hero];
  }

  #playOnOthers(meeting: Meeting, runout: SampledRunout, boards: number, won: Float64Array): void {
    const { heroMasks, dealMasks, opponents } = this.#seating;
    const dealt = meeting.node.hand.board.length;
    const others = runout.others(dealt, boards);
    const all = scaled(meeting.deals, 1 / (others.length * chanceToMiss(dealt, 2 + 2 * opponents)));
    for (const other of others) {
      const heroes = freeOf(other.board, meeting.heroes, heroMasks);
      this.playOn({ ...meeting, heroes, deals: freeOf(other.board, all, dealMasks) }, other, won);
    }
  }
}

function boardsFor(table: TableView): number {
  if (isBettingOver(table)) return ALL_IN_BOARDS;
  return Math.min(MOST_BOARDS, Math.floor(table.pot / table.setup.bigBlind / BIG_BLINDS_PER_BOARD));
}
