import type { Belief, BelievedRate } from '../../strategy/beliefs.ts';
import type { TableView } from '../../table/table-view.ts';
import { opponentsAt } from '../gen3/expectations.ts';
import type { PostflopValues } from './parameters.ts';
import { type Profile, withOdds } from './profile.ts';
import { leanTo } from './read.ts';
import { type Habit, HABITS } from './showdowns.ts';
import { FACING, postflopSituation, PREFLOP, type Situation } from './situations.ts';
import { type Answers, callOf, foldOf, raiseOf } from './typical.ts';

/** The estimates in a player's words. Only the opponents who are still in the hand bear on it. */

type Row = readonly [name: string, situations: Situation[], rateOf: (answers: Answers) => number];

const { unopened, cold_steal, cold_raise, big_blind_steal, big_blind_raise } = PREFLOP;
const OPENS: Row = ['Opens', [unopened], raiseOf];
const PREFLOP_ROWS: readonly Row[] = [
  OPENS,
  ['Limps', [unopened], callOf],
  ['Folds big blind to a steal', [big_blind_steal], foldOf],
  ['Re-raises', [cold_steal, cold_raise, big_blind_steal, big_blind_raise], raiseOf],
  ['Folds to a re-raise', [PREFLOP.three_bet], foldOf],
];

const HABIT_NAMES: Readonly<Record<Habit, string>> = {
  bluff: 'Shown bets were weak',
  float: 'Shown calls were weak',
  slowplay: 'Shown checks were strong',
};

export function preflopBeliefs(table: TableView, profiles: readonly Profile[]): Belief[] {
  return beliefsAt(table, profiles, (profile) => ratesOf(profile, PREFLOP_ROWS));
}

export function postflopBeliefs(
  table: TableView,
  profiles: readonly Profile[],
  values: PostflopValues,
): Belief[] {
  const { street } = table;
  const [contiBet, bet, raise, reraise] = FACING.map((one) => postflopSituation(street, one));
  const rows: Row[] = [
    OPENS,
    [`Continues on the ${street}`, [postflopSituation(street, 'initiative')], raiseOf],
    ['Bets otherwise', [postflopSituation(street, 'unbet')], raiseOf],
    ['Folds to a bet', [contiBet, bet], foldOf],
    ['Raises a bet', [contiBet, bet], raiseOf],
    ['Folds to a raise', [raise, reraise], foldOf],
  ];
  return beliefsAt(table, profiles, (profile) => [
    ...ratesOf(profile, rows),
    ...(values.showdowns ? HABITS.map((habit) => habitOf(habit, profile, values)) : []),
  ]);
}

function beliefsAt(
  table: TableView,
  profiles: readonly Profile[],
  rates: (profile: Profile) => BelievedRate[],
): Belief[] {
  return opponentsAt(table).map((position) => {
    const profile = profiles[position];
    return { position, hands: profile.dossier.hands, rates: rates(profile) };
  });
}

function ratesOf(profile: Profile, rows: readonly Row[]): BelievedRate[] {
  return rows.map(([name, situations, rateOf]) => ({
    name,
    ...profile.pooled(situations, rateOf),
  }));
}

function habitOf(habit: Habit, profile: Profile, values: PostflopValues): BelievedRate {
  const usual = values[`usual_${habit}_share`];
  const value = withOdds(usual, leanTo(habit, profile, values));
  const chances = profile.dossier.shown[2 * HABITS.indexOf(habit)];
  return { name: HABIT_NAMES[habit], value, usual, chances };
}
