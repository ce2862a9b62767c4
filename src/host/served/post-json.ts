import { once } from 'node:events';
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { shortened } from '../../../engine/config/wording.ts';
import { messageOf } from '../../../engine/problems/diagnostic.ts';
import { visibleLine } from '../../../engine/problems/visible-text.ts';
import { errorCodeOf } from '../files/text-files.ts';
import { type Errand, MOST_ANSWER_MEGABYTES, type Outcome, TOO_LONG } from './bridge-messages.ts';

/** It follows no redirect, since the user has allowed only this address. */
export async function postJson(errand: Extract<Errand, { url: string }>): Promise<Outcome> {
  const { url, text, replySeconds } = errand;
  const signal = AbortSignal.timeout(Math.ceil(replySeconds * 1000));
  const request = /^https/i.test(url) ? secureRequest : plainRequest;
  const headers = { 'Content-Type': 'application/json' };
  try {
    // A connection that is kept may be closed by the server just as it is used again.
    const outgoing = request(url, { method: 'POST', headers, signal, agent: false }).end(text);
    const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
    let body = '';
    for await (const part of incoming.setEncoding('utf8') as AsyncIterable<string>) {
      body += part;
      if (body.length > MOST_ANSWER_MEGABYTES * 2 ** 20) return { fault: TOO_LONG };
    }
    if (incoming.statusCode === 200) return { text: body };
    const said = body === '' ? '' : `: ${visibleLine(shortened(body))}`;
    return { fault: `answered with status ${incoming.statusCode}${said}` };
  } catch (error) {
    if (signal.aborted) return { fault: `gave no answer within ${replySeconds} s (reply_seconds)` };
    return { fault: `could not be reached: ${messageOf(error) || errorCodeOf(error)}` };
  }
}
