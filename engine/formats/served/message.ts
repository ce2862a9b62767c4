import { formatCards } from '../../cards/card.ts';
import { HOLDINGS } from '../../ranges/combos.ts';
import type { Question } from '../../strategy/served-policies.ts';
import type { ServedSpec } from '../../strategy/served-spec.ts';
import { handAfter } from '../../table/hand-record.ts';
import type { TableView } from '../../table/table-view.ts';
import { holdingObservation, spotObservation } from './observation.ts';

type TableFacts = Pick<
  TableView,
  | 'street'
  | 'pot'
  | 'toCall'
  | 'currentBet'
  | 'canRaise'
  | 'minRaiseTo'
  | 'maxRaiseTo'
  | 'stacks'
  | 'bets'
  | 'folded'
  | 'setup'
  | 'actions'
>;

/** A decision as other programs get it. The names are those of a plug-in's context. */
export type SpotJson = TableFacts & { readonly board: string; readonly position: number };

/** A copy, which stays as it is when the hand goes on. */
export function spotJsonOf(table: TableView): SpotJson {
  const { street, pot, toCall, currentBet, canRaise, minRaiseTo, maxRaiseTo, setup } = table;
  return {
    street,
    board: formatCards(table.board),
    position: table.actor,
    pot,
    toCall,
    currentBet,
    canRaise,
    minRaiseTo,
    maxRaiseTo,
    stacks: [...table.stacks],
    bets: [...table.bets],
    folded: [...table.folded],
    setup,
    actions: [...table.actions],
  };
}

const HOLDING_NAMES = HOLDINGS.map(formatCards);

/** One line of JSON, without its line break. */
export function formatMessage(
  id: number,
  params: ServedSpec['params'],
  questions: readonly Question[],
  withObservations: boolean,
): string {
  const spots = questions.map(({ line, combos }) => {
    const table = handAfter(line);
    const observation = withObservations && {
      spot: spotObservation(table),
      holdings: combos.map((combo) => holdingObservation(HOLDINGS[combo], table.board)),
    };
    const holdings = combos.map((combo) => HOLDING_NAMES[combo]);
    return Object.assign(spotJsonOf(table), { holdings }, observation && { observation });
  });
  return JSON.stringify({ id, params, spots });
}
