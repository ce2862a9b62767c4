import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { formatCards } from '../../engine/cards/card.ts';
import { dealCards } from '../../engine/play/deal.ts';
import { sum } from '../../engine/math/sum.ts';
import { CHECK, CALL, deal, OPEN, requestOf } from '../grid.ts';

const WARM_UP_FLOPS = 60;
const FLOPS = 60;

/** The mean of the times that `serve` reports for heads-up grids without EVs, each on a new random flop. */
export async function secondsForFlopGrid(program: string, bot: string): Promise<number> {
  const server = spawn(process.execPath, [program, 'serve', '--bot', bot, '--port', '0']);
  try {
    const [announcement] = (await once(server.stdout, 'data')) as [Buffer];
    const url = new URL('/strategy_grid', /http:\S+/.exec(String(announcement))?.[0]);
    const times: number[] = [];
    for (let flop = 0; flop < WARM_UP_FLOPS + FLOPS; flop++) {
      const cards = formatCards(dealCards(1, flop, 2).board.slice(0, 3));
      const body = JSON.stringify(requestOf(2, [OPEN, CALL, deal(cards), CHECK], 0));
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(url, { method: 'POST', headers, body });
      times.push(((await response.json()) as { computeTimeMs: number }).computeTimeMs / 1000);
    }
    return sum(times.slice(WARM_UP_FLOPS)) / FLOPS;
  } finally {
    server.kill();
  }
}
