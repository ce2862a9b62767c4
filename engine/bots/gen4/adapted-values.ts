import { clamp, pow } from '../../math/portable.ts';
import { sum } from '../../math/sum.ts';
import { isAggressive } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { occasionAfterRaise, opponentsAt } from '../gen3/expectations.ts';
import { followBetting } from '../gen3/occasions.ts';
import { widened } from '../gen3/thresholds.ts';
import type { PostflopValues as Values } from './parameters.ts';
import type { Profile } from './profile.ts';
import { leanTo } from './read.ts';
import { postflopSituation } from './situations.ts';
import { callOf, foldOf } from './typical.ts';

/** No frequency counts as more than so many times the usual one, or as that much less. */
const FURTHEST = 3;

/** Gen 3's thresholds are stated for typical opponents. These are for the ones in this hand. */
export function adaptedValues(
  table: TableView,
  profiles: readonly Profile[],
  values: Values,
): Values {
  const { calling, folding } = answersToRaise(table, profiles, values);
  const thinness = pow(Math.max(1, calling), values.thin_value_exponent);
  const success = pow(folding, values.set_play_exponent);
  if (table.toCall === 0) {
    const size = pow(Math.max(1, calling), values.value_size_exponent);
    return {
      ...values,
      bet_flop_base: widened(values.bet_flop_base, thinness),
      bet_turn_base: widened(values.bet_turn_base, thinness),
      bet_river_base: widened(values.bet_river_base, thinness),
      bet_flop_size: values.bet_flop_size * size,
      bet_turn_size: values.bet_turn_size * size,
      bet_river_size: values.bet_river_size * size,
      big_bet_size: values.big_bet_size * size,
      back_alley_mug_chance: values.back_alley_mug_chance * success,
      post_oak_chance: values.post_oak_chance * success,
    };
  }
  const bettor = profiles[table.aggressor];
  const betting = beyondUsual(readinessToBet(table, bettor), values);
  const bluffing = beyondUsual(leanTo('bluff', bettor, values), values);
  const suspicion = pow(Math.sqrt(betting * bluffing), values.suspicion_exponent);
  // A bet that is seldom made is no continuation bet, whoever makes it.
  const lightness = pow(Math.min(1, betting), values.set_play_exponent);
  return {
    ...values,
    call_base: widened(values.call_base, pow(betting, values.light_call_exponent)),
    raise_base: widened(
      values.raise_base,
      thinness * pow(Math.min(1, betting), values.wary_raise_exponent),
    ),
    bet_suspicion: values.bet_suspicion * suspicion,
    raise_suspicion: values.raise_suspicion * suspicion,
    bluff_raise_chance:
      values.bluff_raise_chance * success * pow(betting, values.bluff_raise_exponent),
    conti_defence_raise_chance: values.conti_defence_raise_chance * success * lightness,
    conti_defence_call_chance: values.conti_defence_call_chance * lightness,
  };
}

/** The part of a ratio to the usual that sound players do not differ by among themselves. */
function beyondUsual(ratio: number, { tolerance }: Values): number {
  return ratio > 1
    ? clamp(ratio / tolerance, 1, FURTHEST)
    : clamp(ratio * tolerance, 1 / FURTHEST, 1);
}

/** How many times as often as typical ones the opponents call, and fold, if this seat bets or raises. */
function answersToRaise(
  table: TableView,
  profiles: readonly Profile[],
  values: Values,
): Record<'calling' | 'folding', number> {
  const situation = postflopSituation(table.street, occasionAfterRaise(table));
  const all = opponentsAt(table).map((position) => profiles[position].answersIn(situation));
  const usual = profiles[table.actor].typical[situation];
  const leanOf = (rateOf: typeof callOf): number =>
    beyondUsual(sum(all.map(rateOf)) / (all.length * rateOf(usual)), values);
  return { calling: leanOf(callOf), folding: leanOf(foldOf) };
}

/** How many times as often as a typical player the bettor makes the bet or raise that is to be met. */
function readinessToBet({ actions, street }: TableView, bettor: Profile): number {
  let situation = 0;
  followBetting(actions, (action, story) => {
    if (action.street !== street || !isAggressive(action)) return;
    situation = postflopSituation(street, story.occasionFor(action.position));
  });
  return bettor.answersIn(situation).raise / bettor.typical[situation].raise;
}
