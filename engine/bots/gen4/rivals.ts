import { isAggressive } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { opponentsAt } from '../gen3/expectations.ts';
import { openingWidth } from '../gen3/range-predictor.ts';
import { ALL_HANDS, type Band, callingPart, raisingPart } from './band.ts';
import { PREFLOP, PreflopStory, type Situation } from './situations.ts';
import type { Answers } from './typical.ts';

export type AnswersOf = (position: number, situation: Situation) => Answers;

/** An opponent who is still in before the flop: what it holds, and how it would answer. */
export interface Rival {
  readonly position: number;
  readonly band: Band;
  readonly toCall: Answers;
  readonly toRaise: Answers;
}

const STAYS: Answers = { fold: 0, raise: 0 };

export function rivalsAt(
  table: TableView,
  answersOf: AnswersOf,
  positionExponent: number,
): Rival[] {
  const { actions, actor, stacks, bets, currentBet } = table;
  const bands = stacks.map(() => ALL_HANDS);
  const [called, raised] = [new PreflopStory(table), new PreflopStory(table)];
  let haveActed = 0;
  for (const action of actions) {
    const { position, kind } = action;
    if (position !== actor && !table.folded[position]) {
      const situation = called.situationOf(position);
      const answers = answersOf(position, situation);
      const width =
        situation === PREFLOP.unopened ? openingWidth(table, position, positionExponent) : 1;
      if (isAggressive(action)) {
        const raise = Math.min(1, answers.raise * width);
        bands[position] = raisingPart(bands[position], { fold: 0, raise });
      } else if (kind === 'call') {
        bands[position] = callingPart(bands[position], answers);
      }
    }
    haveActed |= 1 << position;
    called.add(action);
    raised.add(action);
  }
  called.add({ position: actor, kind: 'call' });
  raised.add({ position: actor, kind: 'raise' });

  return opponentsAt(table).map((position) => {
    const band = bands[position];
    if (stacks[position] === 0) return { position, band, toCall: STAYS, toRaise: STAYS };
    const toRaise = answersOf(position, raised.situationOf(position));
    const answers = answersOf(position, called.situationOf(position));
    if (bets[position] < currentBet) return { position, band, toCall: answers, toRaise };
    // It has matched the bet: either it has had its turn, or it is a blind that may still raise.
    const toCall = haveActed & (1 << position) ? STAYS : { fold: 0, raise: answers.raise };
    return { position, band, toCall, toRaise };
  });
}
