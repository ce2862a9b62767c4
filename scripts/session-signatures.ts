// Plays one sweep in sessions on several pools, and once with kills, and prints each signature.
// `npm run build && npx tsx scripts/session-signatures.ts`
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { print } from '../src/cli/output.ts';

const CLI = join(import.meta.dirname, '../dist/holdem-lab.js');
const KILLS = 2;
const SWEEP = `
[game]
seats = 3
hands = 4000
session_hands = 1000
duplicate = false
[sweep]
bot = "cash_gen4"
challengers = ["cash_gen3"]
baseline = "shifter"
fillers = ["cash_gen4"]
`;

const cwd = mkdtempSync(join(tmpdir(), 'holdem-lab-'));

function signatureOf(line: string): string {
  const words = [CLI, ...line.split(' '), '--json'];
  const printed = execFileSync(process.execPath, words, { cwd, stdio: 'pipe' });
  return (JSON.parse(String(printed)) as { signature: string }).signature;
}

/** In the middle of the session after the first that it logs. */
async function kill(line: string): Promise<void> {
  const logSize = (): number =>
    statSync(join(cwd, 'killed/batches.jsonl'), { throwIfNoEntry: false })?.size ?? 0;
  const before = logSize();
  const words = [CLI, ...line.split(' '), '--workers', '1'];
  const child = spawn(process.execPath, words, { cwd, stdio: 'ignore' });
  const exited = once(child, 'exit');
  while (child.exitCode === null && logSize() <= before) await setTimeout(20);
  await setTimeout(200);
  if (!child.kill('SIGKILL')) throw new Error('The run ended before it could be killed.');
  await exited;
}

try {
  writeFileSync(join(cwd, 'sweep.toml'), SWEEP);
  for (const workers of [1, 3]) {
    print(`Workers ${workers}: ${signatureOf(`sweep sweep.toml --workers ${workers}`)}`);
  }
  await kill('sweep sweep.toml --out killed');
  for (let kills = 1; kills < KILLS; kills++) await kill('resume killed');
  print(`After ${KILLS} kills: ${signatureOf('resume killed --workers 2')}`);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
