import { once } from 'node:events';
import { connect } from 'node:net';
import { quoted } from '../../../engine/config/wording.ts';
import type { AcpcPlayer } from '../../../engine/experiments/external/acpc-player.ts';
import { VERSION_LINE } from '../../../engine/formats/acpc/match-state.ts';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import { errorCodeOf } from '../files/text-files.ts';
import { LATE, within } from '../deadline.ts';
import { LineSocket } from './line-socket.ts';

const SECONDS_TO_CONNECT = 30;

const CONNECTION_FAULTS: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'nothing listens there',
  ENOTFOUND: 'there is no such host',
};

/** Plays until the dealer ends the match, or the signal does. Throws if it is broken off. */
export async function joinDealer(
  player: AcpcPlayer,
  { host, port }: { readonly host: string; readonly port: number },
  signal: AbortSignal,
): Promise<void> {
  const socket = connect({ host, port, signal });
  const lines = new LineSocket(socket);
  const connection = once(socket, 'connect').then(
    () => undefined,
    (error: unknown) => CONNECTION_FAULTS[errorCodeOf(error) ?? ''] ?? messageOf(error),
  );
  try {
    const fault = await within(SECONDS_TO_CONNECT, connection);
    if (signal.aborted) return;
    if (fault !== undefined) {
      const cause = fault === LATE ? `no answer in ${SECONDS_TO_CONNECT} s` : fault;
      throw new Error(`cannot reach a dealer at ${host}:${port}: ${cause}`);
    }
    lines.write(VERSION_LINE);
    for (let line = await lines.read(); line !== undefined; line = await lines.read()) {
      const reply = replyTo(line, player);
      if (reply !== undefined) lines.write(reply);
    }
    if (signal.aborted) return;
    if (player.isInHand) throw new Error('the dealer hung up in the middle of a hand');
    if (player.winRate.observations === 0) throw new Error('the dealer hung up before any hand');
  } finally {
    lines.destroy();
  }
}

function replyTo(line: string, player: AcpcPlayer): string | undefined {
  try {
    return player.hear(line);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const shown = line.startsWith('MATCHSTATE:')
      ? JSON.stringify(line.slice(0, 1000))
      : quoted(line);
    const advice = "--game must name the dealer's own game file";
    throw new InputError(`the dealer sent ${shown}, but ${error.message}; ${advice}`);
  }
}
