import { getCurrentScope, onScopeDispose } from 'vue';
import { BRIDGE_NAME, type Bridge, type Failure } from '../ipc/bridge.ts';
import type { Events, MethodName, ReplyOf, RequestOf } from '../ipc/contract.ts';

declare global {
  interface Window {
    readonly [BRIDGE_NAME]: Bridge;
  }
}

const bridge = window[BRIDGE_NAME];

export class CallError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/** Vue's proxies cannot be cloned, at whatever depth they sit. */
function withoutProxies(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map(withoutProxies);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutProxies(item)]),
  );
}

/** Asks the main process. A failure is thrown as a `CallError`, and if uncaught becomes a toast. */
export async function call<Name extends MethodName>(
  method: Name,
  ...[request]: RequestOf<Name> extends undefined ? [] : [RequestOf<Name>]
): Promise<ReplyOf<Name>> {
  const outcome = await bridge.call(method, withoutProxies(request));
  if (!outcome.ok) throw new CallError(outcome.failure);
  return outcome.value as ReplyOf<Name>;
}

const subscriptions = new Set<{ event: string; listener: (payload: never) => void }>();

bridge.onEvent((emitted, payload) => {
  for (const { event, listener } of subscriptions) {
    if (event === emitted) listener(payload as never);
  }
});

/**
 * Listens for as long as the calling component or store lives. A listener may be asynchronous, and
 * its failure becomes a toast.
 */
export function listen<Name extends keyof Events>(
  event: Name,
  listener: (payload: Events[Name]) => unknown,
): void {
  const subscription = { event, listener };
  subscriptions.add(subscription);
  if (getCurrentScope()) onScopeDispose(() => subscriptions.delete(subscription));
}
