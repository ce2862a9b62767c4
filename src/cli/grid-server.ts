import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { GridRequest } from '../../engine/grid/protocol/request-json.ts';
import { InputError, messageOf } from '../../engine/problems/diagnostic.ts';
import { errorCodeOf, fileFaultOf } from '../host/files/text-files.ts';
import { requestFromStream, TooLargeError } from './grid-request.ts';

const ADDRESS = '127.0.0.1';
const ROUTE = '/strategy_grid';
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** The signal aborts when the client hangs up. */
type Answer = (request: GridRequest, signal: AbortSignal) => Promise<unknown>;

export interface GridServer {
  readonly url: string;
  /** Drops open connections too. */
  close(): void;
}

export async function startGridServer(port: number, answer: Answer): Promise<GridServer> {
  const server = createServer((incoming, outgoing) => void respond(incoming, outgoing, answer));
  try {
    await once(server.listen(port, ADDRESS), 'listening');
  } catch (error) {
    const cause = errorCodeOf(error) === 'EADDRINUSE' ? 'it is in use' : fileFaultOf(error);
    throw new InputError(`cannot listen on port ${port}: ${cause}`);
  }
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}${ROUTE}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function respond(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  answer: Answer,
): Promise<void> {
  const send = (status: number, body: unknown): void => {
    // Whatever is unread is discarded, or a client that is still sending would not see the reply.
    incoming.resume();
    outgoing.writeHead(status, { 'Content-Type': 'application/json', Allow: 'POST' });
    outgoing.end(JSON.stringify(body));
  };
  const refusal = refusalOf(incoming);
  if (refusal !== undefined) return send(refusal.status, { error: refusal.error });

  const hangUp = new AbortController();
  outgoing.once('close', () => hangUp.abort());
  try {
    send(200, await answer(await requestFromStream(incoming, 'request'), hangUp.signal));
  } catch (error) {
    const status = error instanceof TooLargeError ? 413 : error instanceof InputError ? 400 : 500;
    send(status, { error: messageOf(error) });
  }
}

/** A web page can reach the loopback address too, directly or through a name that resolves to it. */
function refusalOf({
  headers,
  method,
  url = '',
}: IncomingMessage): { status: number; error: string } | undefined {
  if (!OWN_HOST.test(headers.host ?? '')) {
    return { status: 403, error: `the Host header must be ${ADDRESS} or localhost` };
  }
  if (headers.origin !== undefined && !OWN_HOST.test(headers.origin.replace(/^https?:\/\//, ''))) {
    return { status: 403, error: 'the Origin header names a page from another machine' };
  }
  if (url.split('?')[0] !== ROUTE) return { status: 404, error: `the only route is POST ${ROUTE}` };
  return method === 'POST' ? undefined : { status: 405, error: `${ROUTE} takes POST` };
}
