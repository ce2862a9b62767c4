import { expect, it } from 'vitest';
import { gameOf, toySweep } from '../../../test-support/experiments.ts';
import { toyBot, toyRegistry } from '../../../test-support/strategies.ts';
import { asPlayer } from '../../config/experiment.ts';
import { planOf } from '../plan/plan.ts';
import { PartingFinder } from './parting-finder.ts';
import { Roster } from './roster.ts';
import { TournamentPlayer } from './tournament-player.ts';
import { namedRecord } from './trial-hands.ts';

const tournament = { payouts: [100], levels: [{ smallBlind: 5, bigBlind: 10, hands: 100 }] };
const bot = toyBot({ call_above: 0.9, raise_above: 2 });
const lineup = ['tuned', asPlayer(bot), asPlayer(bot)];
const plan = planOf(
  toySweep('call_above', [0.5], { bot, lineup, game: gameOf(3, { tournament }) }),
);

function recordsKeeping(mostHands: number) {
  const roster = new Roster(plan, toyRegistry());
  const [seated, [point]] = [roster.seatedAt(0), plan.points];
  const finder = new PartingFinder(plan, seated, roster.botOf);
  const played = new TournamentPlayer(plan, tournament, mostHands).play(
    0,
    seated.map(roster.botOf),
    finder,
  );
  const variant = played.variantOf(point, roster.seatedAt(0, point).map(roster.botOf));
  return [played.outcome, variant].map(({ hands }) =>
    Array.from({ length: hands.length }, (_, at) => namedRecord(seated, hands.at(at))),
  );
}

it('gives the same hands, however few of them it has room to keep', () => {
  const all = recordsKeeping(Infinity);
  expect(Math.min(...all.map(({ length }) => length))).toBeGreaterThan(300);
  expect(all[1]).not.toEqual(all[0]);
  expect(recordsKeeping(0)).toEqual(all);
  expect(recordsKeeping(150)).toEqual(all);
});
