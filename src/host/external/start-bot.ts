import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quoted } from '../../../engine/config/wording.ts';
import { formatGameDefinition } from '../../../engine/formats/acpc/game-definition.ts';
import { speaksVersion2, VERSION_LINE } from '../../../engine/formats/acpc/match-state.ts';
import { type ExternalSpec, launchOf, takes } from '../../../engine/strategy/external-program.ts';
import type { HandSetup } from '../../../engine/table/hand-setup.ts';
import { ChildProgram } from './child-program.ts';
import { ConnectedBot } from './connected-bot.ts';
import { LATE, within } from '../deadline.ts';
import { LineSocket } from './line-socket.ts';
import { ProgramFault } from './program-fault.ts';

const LOOPBACK = '127.0.0.1';

/** Starts the command and waits for its greeting. Throws a ProgramFault if that does not come. */
export async function startBot(
  spec: ExternalSpec,
  setup: HandSetup,
  seed: number,
): Promise<ConnectedBot> {
  const { startSeconds, replySeconds } = spec.program;
  const server = createServer().listen(0, LOOPBACK);
  server.maxConnections = 1;
  try {
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    const scratch = takes(spec.program, 'game')
      ? mkdtempSync(join(tmpdir(), 'holdem-lab-'))
      : undefined;
    const game = join(scratch ?? '', 'holdem.game');
    if (scratch !== undefined) writeFileSync(game, formatGameDefinition(setup));
    const launch = launchOf(spec, { host: LOOPBACK, port, game, seed });
    const program = new ChildProgram(launch, { scratch });
    const greeted = await greetingOf(program, server, startSeconds);
    if (typeof greeted !== 'string') return new ConnectedBot(program, greeted, replySeconds);
    await program.stop();
    throw new ProgramFault('crash', greeted, program.output);
  } finally {
    server.close();
  }
}

/** The connection, or else what the program did instead. */
async function greetingOf(
  program: ChildProgram,
  server: Server,
  seconds: number,
): Promise<LineSocket | string> {
  const late = `within ${seconds} s (start_seconds)`;
  const connection = once(server, 'connection').then(([one]) => new LineSocket(one as Socket));
  const socket = await within(seconds, Promise.race([connection, program.ended]));
  if (socket === LATE) return `did not connect to the host and port that it was given ${late}`;
  if (typeof socket === 'string') {
    void connection.then((tooLate) => tooLate.destroy());
    return program.wasStarted ? `${socket} before it had connected` : socket;
  }

  const line = await within(seconds, socket.read());
  if (typeof line === 'string' && speaksVersion2(line)) return socket;
  socket.destroy();
  if (line === LATE) return `did not send ${VERSION_LINE} and a line break ${late}`;
  if (line !== undefined) return `began with ${quoted(line)}, not ${VERSION_LINE}`;
  return `${(await program.endingSoon()) ?? 'closed the connection'} before it sent ${VERSION_LINE}`;
}
