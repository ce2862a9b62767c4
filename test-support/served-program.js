// A served policy that answers at once: `node served-program.js [CONDUCT] [CALL_CHANCE]`. `crash`, `hang`
// and `chat` go wrong on the flop. If the folder `heard` exists, it keeps each message there.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [conduct = 'good', placedChance] = process.argv.slice(2);
/** @type {(pid: number | undefined, text: string) => void} */
const keep = existsSync('heard') ? (pid, text) => appendFileSync(`heard/${pid}`, text) : () => {};
keep(process.pid, '');

/** @param {{ street: string, currentBet: number, pot: number, holdings: string[] }} spot */
function answerTo({ street, currentBet, pot, holdings }, call = 0.5) {
  const fault = street === 'flop' ? conduct : 'good';
  if (fault === 'crash') throw new Error('out of cheese');
  if (fault === 'hang') {
    keep(spawn('sleep', ['600']).pid, '');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  if (fault === 'chat') console.log('thinking...');
  const probabilities = holdings.map((holding) =>
    /^(A|(.).\2)/.test(holding) ? [0, 0.25, 0.75] : [1 - call, call, 0],
  );
  return { actions: ['fold', 'call', currentBet + pot], probabilities };
}

for await (const line of createInterface({ input: process.stdin })) {
  keep(process.pid, `${line}\n`);
  const { id, params, spots } = JSON.parse(line);
  const chance = placedChance === undefined ? params.call : Number(placedChance);
  const answers = [];
  for (const spot of spots) {
    answers.push(answerTo(spot, chance));
  }
  if (conduct === 'timed') {
    const { user, system } = process.cpuUsage();
    writeFileSync('cpu-seconds', String((user + system) / 1e6));
  }
  console.log(JSON.stringify({ id, spots: answers }));
}
