import { clamp, pow } from '../../math/portable.ts';
import { sum } from '../../math/sum.ts';
import { isAggressive } from '../../table/action.ts';
import type { TableView } from '../../table/table-view.ts';
import { occasionAfterRaise, opponentsAt } from '../gen3/expectations.ts';
import { followBetting } from '../gen3/occasions.ts';
import { widened } from '../gen3/thresholds.ts';
import { initiativeHolder } from '../shared/situation.ts';
import { chancesIn } from './dossier.ts';
import type { PostflopValues as Values } from './parameters.ts';
import { type Profile, shrunk } from './profile.ts';
import { postflopSituation, type Situation } from './situations.ts';
import { callOf, foldOf } from './typical.ts';

/** No frequency counts as more than so many times the usual one, or as that much less. */
const FURTHEST = 3;

/** Gen 3's thresholds are stated for typical opponents. These are for the ones in this hand. */
export function adaptedValues(
  table: TableView,
  profiles: readonly Profile[],
  values: Values,
): Values {
  return (table.toCall === 0 ? firstIn : facingBet)(table, profiles, values);
}

function firstIn(table: TableView, profiles: readonly Profile[], values: Values): Values {
  const { calling, folding } = answersToRaise(table, profiles, values);
  const thinness = pow(calling, values.thin_value_exponent);
  const size = pow(calling, values.value_size_exponent);
  const success = pow(folding, values.set_play_exponent);
  const trapping = Math.min(
    values.most_trapping,
    pow(beyondUsual(readinessBehind(table, profiles), values), values.trap_exponent),
  );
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
    check_raise_base: widened(values.check_raise_base, trapping),
    check_raise_flop: values.check_raise_flop * trapping,
    check_raise_turn: values.check_raise_turn * trapping,
  };
}

function facingBet(table: TableView, profiles: readonly Profile[], values: Values): Values {
  const { calling, folding } = answersToRaise(table, profiles, values);
  const bettor = profiles[table.aggressor];
  const situation = situationOfBet(table);
  const betting = beyondUsual(
    bettor.answersIn(situation).raise / bettor.typical[situation].raise,
    values,
  );
  const rarity = Math.min(1, betting);
  const raising = pow(calling, values.thin_value_exponent) * pow(rarity, values.wary_exponent);
  const success = pow(folding, values.set_play_exponent);
  // A bet that is seldom made is no continuation bet, whoever makes it.
  const lightness = pow(rarity, values.set_play_exponent);
  const trapping = Math.min(values.most_trapping, pow(betting, values.trap_exponent));
  // Suspicion is a hedge against not knowing the bettor, whose range now tells.
  const chances = chancesIn(bettor.dossier, situation);
  const suspicion =
    rarity * shrunk(chances * values.suspicion_kept, chances, 1, values.prior_chances);
  return {
    ...values,
    call_base: widened(values.call_base, pow(rarity, values.wary_exponent)),
    raise_base: widened(values.raise_base, raising),
    bet_suspicion: values.bet_suspicion * suspicion,
    raise_suspicion: values.raise_suspicion * suspicion,
    bluff_raise_chance:
      values.bluff_raise_chance * success * pow(betting, values.bluff_raise_exponent),
    conti_defence_raise_chance:
      values.conti_defence_raise_chance * Math.min(1, success) * lightness,
    conti_defence_call_chance: values.conti_defence_call_chance * lightness,
    rope_a_dope_base: widened(values.rope_a_dope_base, trapping),
    rope_a_dope_flop: values.rope_a_dope_flop * trapping,
    rope_a_dope_turn: values.rope_a_dope_turn * trapping,
  };
}

/** The part of a ratio to the usual that sound players do not differ by among themselves. */
function beyondUsual(ratio: number, { tolerance }: Values): number {
  return ratio > 1
    ? clamp(ratio / tolerance, 1, FURTHEST)
    : clamp(ratio * tolerance, 1 / FURTHEST, 1);
}

/** How many times as often as typical ones the opponents call, and fold, if this seat bets or raises. Calling less is no reason to bet less, so it counts as 1. */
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
  return { calling: Math.max(1, leanOf(callOf)), folding: leanOf(foldOf) };
}

/** How many times less often than among typical players a check is checked around. */
function readinessBehind(table: TableView, profiles: readonly Profile[]): number {
  const holder = initiativeHolder(table);
  let ratio = 1;
  for (const position of opponentsAt(table)) {
    if (position < table.actor) continue;
    const situation = postflopSituation(table.street, position === holder ? 'initiative' : 'unbet');
    const profile = profiles[position];
    ratio *= callOf(profile.typical[situation]) / callOf(profile.answersIn(situation));
  }
  return ratio;
}

/** That in which the bet or raise that is to be met was made. */
function situationOfBet({ actions }: TableView): Situation {
  let situation = 0;
  followBetting(actions, (action, story) => {
    if (!isAggressive(action)) return;
    situation = postflopSituation(action.street, story.occasionFor(action.position));
  });
  return situation;
}
