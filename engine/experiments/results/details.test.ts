import { expect, it } from 'vitest';
import { courseOf, simulationOf } from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { positionNameAmong, positionNameIn } from '../../table/hand-setup.ts';
import { Match } from '../trials/match.ts';
import { detailsOf } from './details.ts';

it("names the position in a tournament's biggest hands as their replay does", () => {
  const tournament = {
    payouts: [100],
    hasDeadButton: true,
    levels: [{ smallBlind: 1000, bigBlind: 2000, hands: 100 }],
  };
  const bots = [1, 2, 3, 4, 5, 6].map((nth) => toyBot({ bluff: nth / 10 }, `Bot ${nth}`));
  const experiment = simulationOf(bots, { tournament, hands: 18 });
  const { plan, totals } = courseOf(experiment).matchAt();
  const match = new Match(experiment, toyRegistry());
  const hands = plan.players.flatMap((player) => {
    const { biggestWins, biggestLosses } = detailsOf(plan, player, totals);
    return [...biggestWins, ...biggestLosses];
  });
  expect(hands.some(({ deadSmallBlind, position }) => deadSmallBlind && position === 0)).toBe(true);
  for (const { tournament, hand, position, players, deadSmallBlind } of hands) {
    const { setup } = match.play(tournament - 1).hands.at(hand - 1).played.table;
    const name = positionNameAmong(position, players, deadSmallBlind);
    expect(name).toBe(positionNameIn(setup, position));
  }
});
