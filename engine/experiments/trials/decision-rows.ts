import { formatCards } from '../../cards/card.ts';
import { type SpotJson, spotJsonOf } from '../../formats/served/message.ts';
import { holdingObservation, spotObservation } from '../../formats/served/observation.ts';
import { EVERY_HAND, handIn, type HandAddress, type TrialSource } from './trial.ts';

/** What a seat saw and did: a question to a served program, and the answer that would copy the bot. */
interface Decision {
  readonly spot: SpotJson;
  readonly holding: string;
  readonly observation: readonly number[];
  /** A number is a raise to that total for the street. */
  readonly actions: readonly ('fold' | 'call' | number)[];
  readonly probabilities: readonly number[];
  readonly rules: readonly string[];
  /** The index of the action that was played. */
  readonly chosen: number;
}

export interface DecisionRow extends HandAddress, Decision {
  readonly deal: number;
  readonly player: string;
  /** In the whole hand, in big blinds. */
  readonly won: number;
}

/** Those of the trial as it was dealt, without a sweep's stand-ins. */
export function decisionRowsOf(source: TrialSource, index: number, only?: string): DecisionRow[] {
  const decisions: Decision[] = [];
  const { seated, hands } = source.watch(
    index,
    EVERY_HAND,
    undefined,
    (context, policy, choice) => {
      const { table, hole } = context;
      decisions.push({
        spot: spotJsonOf(table),
        holding: formatCards(hole),
        observation: [...spotObservation(table), ...holdingObservation(hole, table.board)],
        actions: policy.map(({ action }) => (action.kind === 'raise' ? action.to : action.kind)),
        probabilities: policy.map(({ probability }) => probability),
        rules: policy.map(({ rule }) => rule),
        chosen: policy.indexOf(choice),
      });
    },
  );

  const { game, trialsPerDeal } = source.plan;
  const deal = Math.floor(index / trialsPerDeal) + 1;
  let next = 0;
  const rows = Array.from({ length: hands.length }, (_, at) => {
    const { played, seats } = handIn(hands, at);
    const address = game.tournament ? { tournament: index + 1, hand: at + 1 } : { hand: index + 1 };
    return played.table.actions.map(({ position }): DecisionRow => {
      const won = played.winnings[position] / played.table.setup.bigBlind;
      return { deal, ...address, player: seated[seats[position]].name, ...decisions[next++], won };
    });
  });
  return rows.flat().filter(({ player }) => only === undefined || player === only);
}
