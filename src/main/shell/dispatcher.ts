import { z } from 'zod';
import { InputError, messageOf } from '../../../engine/problems/diagnostic.ts';
import type { Failure, Answer } from '../../ipc/bridge.ts';
import { METHODS, type Handlers, type MethodName } from '../../ipc/contract.ts';
import { isAppUrl } from './app-origin.ts';

export interface Call {
  readonly senderUrl: string | undefined;
  readonly method: unknown;
  readonly request: unknown;
}

function isMethodName(name: unknown): name is MethodName {
  return typeof name === 'string' && Object.hasOwn(METHODS, name);
}

function refusal(message: string): Answer {
  return { ok: false, failure: { kind: 'refused', message, diagnostics: [] } };
}

function failureOf(error: unknown): Failure {
  if (error instanceof InputError) {
    return { kind: 'input', message: error.message, diagnostics: error.diagnostics };
  }
  console.error(error);
  return { kind: 'fault', message: messageOf(error), diagnostics: [] };
}

/** The one gate between the window and the main process. */
export async function dispatch(
  handlers: Handlers<typeof METHODS>,
  { senderUrl, method, request }: Call,
): Promise<Answer> {
  if (!isAppUrl(senderUrl)) return refusal('Only the app’s own page may call.');
  if (!isMethodName(method)) return refusal('There is no such method.');
  const parsed = METHODS[method].request.safeParse(request);
  if (!parsed.success) return refusal(`Bad request to ${method}: ${z.prettifyError(parsed.error)}`);
  try {
    // The compiler cannot see that the schema and the handler were looked up by the same name.
    const handler = handlers[method] as (request: unknown) => unknown;
    return { ok: true, value: await handler(parsed.data) };
  } catch (error) {
    return { ok: false, failure: failureOf(error) };
  }
}
