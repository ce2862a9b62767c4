import { join } from 'node:path';

export const SERVED_PROGRAM = join(import.meta.dirname, 'served-program.js');

const botWith = (args: string[], more: string) =>
  `name = "Guest"\n[[strategies]]\ntype = "served"\ncommand = ${JSON.stringify([process.execPath, ...args])}\n${more}\n`;

/** The file of a bot that the test program plays. `more` is further keys of its strategy. */
export const servedBot = (conduct = 'good', more = '') =>
  botWith([SERVED_PROGRAM, ...conduct.split(' ')], more);

/** The file of a bot that asks another process what a bundled one does. */
export const servedCopyOf = (name: string) =>
  botWith(
    ['--import', 'tsx', 'served-copy.ts', name],
    `folder = ${JSON.stringify(import.meta.dirname)}\nreply_seconds = 120`,
  );

export const serverBot = (url: string, more = '') =>
  `name = "Remote"\n[[strategies]]\ntype = "served"\nurl = "${url}"\n${more}\n`;
