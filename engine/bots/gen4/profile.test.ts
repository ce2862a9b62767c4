import { describe, expect, test } from 'vitest';
import { playLine } from '../../../test-support/spots.ts';
import { parseHolding } from '../../cards/card.ts';
import { dealCards } from '../../play/deal.ts';
import { playHand } from '../../play/play-hand.ts';
import { defaultsOf } from '../../strategy/parameters.ts';
import { StrategyBot } from '../../strategy/strategy-bot.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';
import { lineOf } from '../../table/hand-record.ts';
import { setUpHand } from '../../table/hand-setup.ts';
import { BLANK, chancesIn, type Dossiers, dossiersAfter } from './dossier.ts';
import { POSTFLOP_PARAMETERS } from './parameters.ts';
import { Profile } from './profile.ts';
import { readOf } from './read.ts';
import { postflopSituation, PREFLOP, PREFLOP_SITUATIONS } from './situations.ts';
import { TYPICAL } from './typical.ts';

const VALUES = defaultsOf(POSTFLOP_PARAMETERS);

/** As position 0 saw it, with player 1 in position 1 and so on. */
function observed(table, shown = []) {
  const players = [...table.stacks.keys()];
  return { ...lineOf(table), players, shown, winnings: [], position: 0, hole: [0, 1] };
}

function watch(line: string, times: number, { kept = 1, before = {}, shown = undefined } = {}) {
  const hand = observed(playLine(line, { seats: 2 }), [undefined, shown && parseHolding(shown)]);
  let dossiers: Dossiers = before;
  for (let time = 0; time < times; time++) dossiers = dossiersAfter(dossiers, hand, kept, VALUES);
  return dossiers;
}

const profileOf = (dossiers: Dossiers) => new Profile(dossiers.heads_up[1], 'heads_up', VALUES);

test.each([
  ['f f f r250 f c', 1, 'big_blind_steal'],
  ['r250 f f f f c', 1, 'big_blind_raise'],
  ['f f r250 c f c', 5, 'cold_raise'],
  ['f f c r500 f f c', 4, 'unopened raise_after_calling'],
  ['f f c r500 f f r1500 c', 5, 'limpers three_bet'],
  ['f r250 r800 f f f r2000 f', 4, 'cold_raise four_bet'],
  ['f r250 r800 f f f f', 5, 'cold_reraise'],
])('in "%s", position %i meets %s', (line, position, expected) => {
  const dossier = dossiersAfter({}, observed(playLine(line)), 1).short_handed[position];
  const met = PREFLOP_SITUATIONS.filter((name) => chancesIn(dossier, PREFLOP[name]) > 0);
  expect(met.join(' ')).toBe(expected);
});

test('estimates converge on the frequencies with which a player draws its actions', () => {
  const [fold, raise] = [0.15, 0.35];
  const dice = new StrategyBot('Dice', {
    isApplicable: () => true,
    policy: ({ table }) => [
      { action: FOLD, probability: fold, rule: 'fold' },
      { action: CALL, probability: 1 - fold - raise, rule: 'call' },
      { action: raiseTo(table.minRaiseTo), probability: raise, rule: 'raise' },
    ],
  });
  const setup = setUpHand([1e6, 1e6], { smallBlind: 50, bigBlind: 100 });
  const situations = [
    PREFLOP.unopened,
    PREFLOP.three_bet,
    postflopSituation('flop', 'conti_bet'),
    postflopSituation('river', 'bet'),
  ];
  const errorOf = (profile: Profile) =>
    Math.max(
      ...situations
        .map((situation) => profile.answersIn(situation))
        .flatMap((one) => [Math.abs(one.fold - fold), Math.abs(one.raise - raise)]),
    );
  let dossiers: Dossiers = {};
  const errors = [errorOf(new Profile(BLANK, 'heads_up', VALUES))];
  for (let hand = 1; hand <= 20_000; hand++) {
    const { table } = playHand(setup, dealCards(3, hand, 2), [dice, dice]);
    dossiers = dossiersAfter(dossiers, observed(table), 1);
    if (hand === 300 || hand === 20_000) errors.push(errorOf(profileOf(dossiers)));
  }
  expect(errors[1]).toBeLessThan(errors[0] / 2);
  expect(errors[2]).toBeLessThan(0.04);
});

test('thin evidence is shrunk toward the usual rate', () => {
  const usual = TYPICAL.heads_up[PREFLOP.unopened].raise;
  const opensAfter = (folds: number) =>
    profileOf(watch('f', folds)).answersIn(PREFLOP.unopened).raise;
  expect(opensAfter(1)).toBeGreaterThan(0.9 * usual);
  expect(opensAfter(VALUES.prior_chances)).toBeCloseTo(usual / 2, 12);
});

test('folding on the flop is evidence for the river, and none for the first raise', () => {
  const profile = profileOf(watch('c c Kh7d2c r200 f', 40));
  const [river, threeBet] = [postflopSituation('river', 'bet'), PREFLOP.three_bet];
  expect(profile.answersIn(river).fold).toBeGreaterThan(profile.typical[river].fold + 0.2);
  expect(profile.answersIn(threeBet).fold).toBeCloseTo(profile.typical[threeBet].fold, 12);
});

test('with forgetting, a change of style shows sooner', () => {
  const opensWith = (kept: number) =>
    profileOf(watch('r250 f', 100, { kept, before: watch('f', 400, { kept }) })).answersIn(
      PREFLOP.unopened,
    ).raise;
  expect(opensWith(1)).toBeLessThan(0.25);
  expect(opensWith(0.98)).toBeGreaterThan(0.8);
});

describe('the same actions, with other cards shown', () => {
  const readAfter = (line: string, shown?: string) =>
    readOf(profileOf(watch(line, 10, { shown })), VALUES).values;

  test.each([
    ['range_bluff_share', 'c c Kh7d2c c r200 c 9s c r400 c Jd c r800 c', '4s3s', 'KsKd'],
    ['range_float_weight', 'c c Kh7d2c r200 c 9s r400 c Jd r800 c', '4s3s', 'KsKd'],
    ['range_slowplay_weight', 'c c Kh7d2c c c 9s c c Jd c c', 'KsKd', '4s3s'],
  ])('move %s', (name, line, raising, lowering) => {
    expect(readAfter(line)[name]).toBe(VALUES[name]);
    expect(readAfter(line, raising)[name]).toBeGreaterThan(1.5 * VALUES[name]);
    expect(readAfter(line, lowering)[name]).toBeLessThan(0.7 * VALUES[name]);
  });
});
