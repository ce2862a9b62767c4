import { expect, it } from 'vitest';
import { resultsOf } from '../../../test-support/experiments.ts';
import { toyBot } from '../../../test-support/strategies.ts';
import { sum } from '../../math/sum.ts';
import { leagueOf } from './league.ts';

const twin = toyBot({ bluff: 0.1 }, 'Twin');
const folder = toyBot({ call_above: 2, raise_above: 2 }, 'Folder');

function play(bots, seats) {
  const league = leagueOf(bots, { seats });
  return resultsOf({ ...league, game: { ...league.game, hands: 240 } });
}

it('seats eight bots six-handed, ranks them, and lets identical ones tie', () => {
  const { players, matrix, complete } = play([folder, ...Array(7).fill(twin)], 6);
  expect([complete, players.map(({ name }) => name).slice(0, 3)]).toEqual([
    true,
    ['Folder', 'Twin', 'Twin (2)'],
  ]);
  expect(sum(players.map(({ bbPer100 }) => bbPer100))).toBeCloseTo(0, 6);
  expect(matrix[1][2]).toMatchObject({ bbPer100: 0, verdict: 'unclear' });
  expect(matrix.map((row, at) => row[at])).toEqual(Array(8).fill(null));
});

it.each([2, 3, 9])('has a matrix whose halves mirror each other, at %i seats', (seats) => {
  const { matrix, players } = play([folder, twin, twin], seats);
  expect(matrix[0][1].bbPer100).toBeLessThan(0);
  expect(matrix[1][0].bbPer100).toBe(-matrix[0][1].bbPer100);
  expect(matrix[1][0].ci95).toEqual(matrix[0][1].ci95.map((bound) => -bound).reverse());
  expect(players[0].rank).toBe(
    1 + players.filter((one) => one.bbPer100 > players[0].bbPer100).length,
  );
});

it('needs two bots', () => {
  expect(() => leagueOf([twin], {})).toThrow('a league takes 2 to 100 bots, not 1');
});
