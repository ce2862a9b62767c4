import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const TEST_BOT = join(import.meta.dirname, 'acpc-bot.js');

/** A bot file whose command starts with Node. `more` is further lines of its `[external]` table. */
export function nodeBot(args: string[], more = '') {
  return `name = "Guest"\n[external]\ncommand = ${JSON.stringify([process.execPath, ...args])}\n${more}`;
}

export const testBot = (conduct: string, more = '') => nodeBot([TEST_BOT, conduct], more);

/** Sweeps what the test bot answers, between a call and a fold. */
export const SWEPT_BOT = testBot('good', 'env.ACTION = "{action}"\nparams.action = "c"');

/** The lines that each process of the test bot was sent, by its id. */
export function heardIn(folder: string) {
  const heard = join(folder, 'heard');
  const names = existsSync(heard) ? readdirSync(heard) : [];
  const linesOf = (name: string) =>
    readFileSync(join(heard, name), 'utf8').split('\n').filter(Boolean);
  return new Map(names.map((name) => [parseInt(name), linesOf(name)]));
}

/** The test bot's processes, and their children, that still run. */
export const survivorsIn = (folder: string) => [...heardIn(folder).keys()].filter(isRunning);

/** An orphan that has ended stays listed until it is collected, which some containers never do. */
function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return (
      process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z')
    );
  } catch {
    return false;
  }
}
