import { clamp, pow } from '../../math/portable.ts';
import type { Street } from '../../table/action.ts';
import type { Occasion } from '../gen3/occasions.ts';
import type { OpponentRead } from '../gen3/opponent-read.ts';
import { PLAYER_MODELS, type PlayerModel } from '../gen3/player-model.ts';
import { chancesIn, foldsIn, raisesIn } from './dossier.ts';
import type { PostflopValues } from './parameters.ts';
import { leanOf, type Profile, shrunk, withOdds } from './profile.ts';
import { type Habit, HABITS } from './showdowns.ts';
import { FACING, onEveryStreet, postflopSituation, PREFLOP, type Situation } from './situations.ts';
import { type Answers, callOf, raiseOf } from './typical.ts';

const AGAINST_A_BET = onEveryStreet(FACING);
const IN_BIG_BLIND = [PREFLOP.big_blind_steal, PREFLOP.big_blind_raise];
const COLD = [PREFLOP.cold_steal, PREFLOP.cold_raise];
const AGAINST_ONE_RAISE = [...IN_BIG_BLIND, ...COLD];

const stayOf = ({ fold }: Answers): number => 1 - fold;

/** An opponent's profile in the terms of Gen 3's range predictor and chance of a fold. */
export function readOf(profile: Profile, values: PostflopValues): OpponentRead {
  const { value: staying, usual, chances } = profile.pooled(AGAINST_A_BET, stayOf);
  const confidence = chances / (chances + values.prior_chances);
  const stickiness = pow(staying / usual, values.staying_exponent);
  const corrected = (share: number, habit: Habit, most = 1): number =>
    clamp(coarse(withOdds(share, leanTo(habit, profile, values))), 0.01, most);
  return {
    model: {
      preflop: preflopModelOf(profile, values),
      flop: streetModelOf(profile, 'flop'),
      turn: streetModelOf(profile, 'turn'),
      river: streetModelOf(profile, 'river'),
    },
    values: {
      ...values,
      strong_hands_fraction: clamp(coarse(values.strong_hands_fraction * stickiness), 0.1, 1),
      range_fold_weight: values.range_fold_weight * (1 - confidence * values.learnt_fold_weight),
      // A limp is a hint at what the counts come to say outright.
      limper_fold_factor: confidence + (1 - confidence) * values.limper_fold_factor,
      range_bluff_share: corrected(values.range_bluff_share, 'bluff', 0.9),
      range_raise_bluff_share: corrected(values.range_raise_bluff_share, 'bluff', 0.9),
      range_float_weight: corrected(values.range_float_weight, 'float'),
      range_slowplay_weight: corrected(values.range_slowplay_weight, 'slowplay'),
    },
  };
}

/** How many times the usual odds of this habit the opponent's showdowns suggest. */
export function leanTo(habit: Habit, { dossier }: Profile, values: PostflopValues): number {
  const at = 2 * HABITS.indexOf(habit);
  const usual = values[`usual_${habit}_share`];
  return leanOf(dossier.shown[at + 1], dossier.shown[at], usual, values.shown_prior_chances);
}

/** Ranges are kept by their numbers, so a figure that moved with every hand would never find one. */
const coarse = (share: number): number => Math.max(0.01, Math.round(share * 100) / 100);

function preflopModelOf(profile: Profile, values: PostflopValues): PlayerModel['preflop'] {
  const usual = PLAYER_MODELS[profile.stage].preflop;
  const rate = (situations: Situation[], of: typeof callOf): number =>
    profile.pooled(situations, of).value;
  const lean = (situation: Situation, of: typeof callOf): number =>
    of(profile.answersIn(situation)) / of(profile.typical[situation]);
  // The model has these two as shares of all hands, so they also grow with the hands that open.
  const afterOpening = (share: number, of: typeof callOf): number =>
    coarse(share * lean(PREFLOP.unopened, raiseOf) * lean(PREFLOP.three_bet, of));
  return {
    raise: {
      unopened: coarse(rate([PREFLOP.unopened], raiseOf)),
      limpers: coarse(rate([PREFLOP.limpers], raiseOf)),
      raise: coarse(rate(AGAINST_ONE_RAISE, raiseOf)),
      reraise: afterOpening(usual.raise.reraise, raiseOf),
    },
    defend: coarse(rate(IN_BIG_BLIND, callOf)),
    coldCall: coarse(rate(COLD, callOf)),
    limp: coarse(limpingShare(profile, usual.limp, values)),
    callReraise: afterOpening(usual.callReraise, callOf),
  };
}

/** The model's share is that of a player who does limp, so only limps are evidence for it. */
function limpingShare(profile: Profile, usual: number, values: PostflopValues): number {
  const { dossier } = profile;
  const at = PREFLOP.unopened;
  const limps = Math.max(0, chancesIn(dossier, at) - foldsIn(dossier, at) - raisesIn(dossier, at));
  return shrunk(limps * callOf(profile.answersIn(at)), limps, usual, values.prior_chances);
}

function streetModelOf(profile: Profile, street: Street): PlayerModel['flop'] {
  const answers = (occasion: Occasion): Answers =>
    profile.answersIn(postflopSituation(street, occasion));
  const [conti, bet, raise, reraise] = FACING.map(answers);
  return {
    raise: {
      initiative: answers('initiative').raise,
      unbet: answers('unbet').raise,
      conti_bet: conti.raise,
      bet: bet.raise,
      raise: raise.raise,
      reraise: reraise.raise,
    },
    fold: { conti_bet: conti.fold, bet: bet.fold, raise: raise.fold, reraise: reraise.fold },
  };
}
