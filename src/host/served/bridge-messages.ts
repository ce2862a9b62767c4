import type { MessagePort } from 'node:worker_threads';
import type { Launch } from '../../../engine/strategy/external-program.ts';

/** Text for a program or a server, to which it must give one answer. */
export type Errand = { readonly text: string; readonly replySeconds: number } & (
  { readonly launch: Launch; readonly startSeconds: number } | { readonly url: string }
);

/** A fault follows the name of whoever was asked, as in "exited with code 1". */
export type Outcome = { readonly text: string } | { readonly fault: string };

export interface BridgeEnd {
  readonly port: MessagePort;
  /** Becomes 1 when an outcome is waiting at the port. */
  readonly bell: Int32Array;
}

export const MOST_ANSWER_MEGABYTES = 32;

export const TOO_LONG = `gave an answer of more than ${MOST_ANSWER_MEGABYTES} MB`;
