import {
  foldRate,
  type GameStage,
  PLAYER_MODELS,
  type PlayerModel,
  raiseRate,
} from '../gen3/player-model.ts';
import { FACING, POSTFLOP_STREETS, PREFLOP_SITUATIONS, UNBET } from './situations.ts';

/** How often a player folds, and how often it bets or raises. The rest of the time it checks or calls. */
export interface Answers {
  readonly fold: number;
  readonly raise: number;
}

export const foldOf = ({ fold }: Answers): number => fold;
export const raiseOf = ({ raise }: Answers): number => raise;
export const callOf = ({ fold, raise }: Answers): number => 1 - fold - raise;

const answers = (raise: number, call: number): Answers => ({ fold: 1 - raise - call, raise });

/** Gen 3's model by situation. What it has no figure for is our own judgement. */
function answersOf(model: PlayerModel): Answers[] {
  const { raise, defend, coldCall } = model.preflop;
  const preflop = {
    unopened: answers(raise.unopened, 0.05),
    limpers: answers(raise.limpers, 0.4),
    cold_steal: answers(raise.raise, coldCall),
    cold_raise: answers(raise.raise, coldCall),
    big_blind_steal: answers(raise.raise, defend),
    big_blind_raise: answers(raise.raise, defend),
    cold_reraise: answers(0.02, 0.02),
    raise_after_calling: answers(0.05, 0.5),
    three_bet: answers(0.12, 0.4),
    four_bet: answers(0.25, 0.35),
  };
  const postflop = POSTFLOP_STREETS.flatMap((street) =>
    [...UNBET, ...FACING].map((occasion) => ({
      fold: foldRate(model, street, occasion),
      raise: raiseRate(model, street, occasion),
    })),
  );
  return [...PREFLOP_SITUATIONS.map((name) => preflop[name]), ...postflop];
}

/** What a stranger is taken to do, by situation. */
export const TYPICAL: Readonly<Record<GameStage, readonly Answers[]>> = {
  full: answersOf(PLAYER_MODELS.full),
  short_handed: answersOf(PLAYER_MODELS.short_handed),
  heads_up: answersOf(PLAYER_MODELS.heads_up),
};
