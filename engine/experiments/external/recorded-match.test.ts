import { expect, it } from 'vitest';
import { simulationOf } from '../../../test-support/experiments.ts';
import { toyRegistry } from '../../../test-support/strategies.ts';
import { rankOf } from '../../cards/card.ts';
import { estimateMean } from '../../math/estimate.ts';
import { noMoments, observe } from '../../math/moments.ts';
import { sum } from '../../math/sum.ts';
import { CALL, FOLD, raiseTo } from '../../table/action.ts';
import { cashSetupOf, dealsOf } from '../trials/cash-player.ts';
import { planOf } from '../plan/plan.ts';
import { LiveHand } from './live-hand.ts';
import { RecordedMatch } from './recorded-match.ts';
import { CIRCLE } from './recording.ts';
import { sittingsOf } from './sittings.ts';

const guest = { name: 'Guest', voting: 'first_applicable', strategies: [{ program: {} }] };

/** Bets its pairs, and folds the rest more readily after a hand in which it held one. */
function recordOf(plan) {
  const dealOf = dealsOf(plan);
  let hadPair = false;
  return Array.from({ length: plan.game.hands }, (_, index) => {
    const deal = dealOf(index);
    const hand = new LiveHand(cashSetupOf(plan.game), deal);
    const { table } = hand;
    const wasWary = hadPair;
    while (table.phase === 'betting') {
      const ranks = deal.holes[table.actor].map(rankOf);
      hadPair = ranks[0] === ranks[1] || table.board.some((card) => ranks.includes(rankOf(card)));
      const weak = wasWary && table.toCall > 100 ? FOLD : CALL;
      hand.playAnswer(hadPair ? raiseTo(table.currentBet + table.pot) : weak);
    }
    return hand.recorded;
  });
}

it('corrects for the board without bias, whatever the bots remember', () => {
  const game = { hands: 3000, duplicate: false, stacks: [900, 2000, 3000], rakePercent: 5 };
  const experiment = simulationOf([guest, guest, guest], game);
  const hands = { [CIRCLE]: recordOf(planOf(experiment)) };
  const match = new RecordedMatch(experiment, toyRegistry(), { firstHand: 0, hands });
  const [correction, raw, corrected] = [noMoments(), noMoments(), noMoments()];
  for (let index = 0; index < game.hands; index++) {
    const { winnings, credited } = match.play(index);
    expect(sum(credited)).toBe(sum(winnings));
    observe(correction, credited[1] - winnings[1]);
    observe(raw, winnings[1]);
    observe(corrected, credited[1]);
  }
  const { mean, stdErr } = estimateMean(correction);
  expect(Math.abs(mean)).toBeLessThan(3 * stdErr);
  expect(estimateMean(corrected).stdErr).toBeLessThan(0.9 * estimateMean(raw).stdErr);
});

it('plays every rotation once, and never two of one deal in a sitting', () => {
  const plan = planOf(simulationOf([guest, guest, guest]));
  const sittings = [...sittingsOf(plan, { firstDeal: 10, deals: 4 })].map(({ hands }) => hands);
  expect(sittings.flat().toSorted()).toEqual([30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41]);
  for (const hands of sittings) {
    expect(hands.map((hand) => Math.floor(hand / 3))).toEqual([10, 11, 12, 13]);
  }
});
