import { expect, it } from 'vitest';
import { playLine } from '../../test-support/spots.ts';
import { countStyle, noStyleCounts, STYLE_STATS } from './play-style.ts';

/** For each position, `done/chances` of the statistics that had a chance. */
function styleIn(line: string, winnings: number[]) {
  const { actions, board } = playLine(line, { seats: winnings.length });
  const counts = winnings.map(noStyleCounts);
  countStyle({ actions, boardSize: board.length, winnings }, counts);
  return counts.map((own) =>
    Object.fromEntries(
      STYLE_STATS.map((stat, at) => [stat, `${own[2 * at]}/${own[2 * at + 1]}`]).filter(
        ([, count]) => !count.endsWith('/0'),
      ),
    ),
  );
}

it('gives a walk no chances, and does not count a free look as money put in', () => {
  expect(styleIn('f f', [-50, 50, 0])[1]).toEqual({});
  expect(styleIn('c f c Ah7d2c r200 f', [-50, 150, -100])[1]).toMatchObject({ vpip: '0/1' });
});

it('follows a three-bet pot to the showdown', () => {
  const line = 'r250 r900 c c Ah7d2c r1000 f c 5s c c 9h r2000 c';
  expect(styleIn(line, [4800, -900, -3900])).toEqual([
    {
      vpip: '1/1',
      pfr: '1/1',
      threeBet: '1/1',
      continuationBet: '1/1',
      aggression: '2/2',
      wentToShowdown: '1/1',
      wonAtShowdown: '1/1',
    },
    {
      vpip: '1/1',
      pfr: '0/1',
      foldToContinuationBet: '1/1',
      aggression: '0/1',
      wentToShowdown: '0/1',
    },
    {
      vpip: '1/1',
      pfr: '1/1',
      foldToContinuationBet: '0/1',
      aggression: '0/2',
      wentToShowdown: '1/1',
      wonAtShowdown: '0/1',
    },
  ]);
});

it('gives the raiser no chance to continue after a lead into it', () => {
  const [, , raiser] = styleIn('r250 f c Ah7d2c r300 r900 f', [-50, -550, 600]);
  expect(raiser).toEqual({ vpip: '1/1', pfr: '1/1', aggression: '1/1', wentToShowdown: '0/1' });
});
