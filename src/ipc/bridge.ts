import type { Diagnostic } from '../../engine/problems/diagnostic.ts';

export const CALL_CHANNEL = 'holdem-lab:call';
export const EVENT_CHANNEL = 'holdem-lab:event';
export const BRIDGE_NAME = 'holdemLab';

export interface Failure {
  /** `input`: the user can mend it. `refused`: a bad request. `fault`: a bug of ours. */
  readonly kind: 'input' | 'refused' | 'fault';
  readonly message: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** Errors travel as values, because Electron keeps only the message of a thrown one. */
export type Answer = { ok: true; value: unknown } | { ok: false; failure: Failure };

/** All that the preload script gives the page. Types are added on either side, from the contract. */
export interface Bridge {
  call(method: string, request: unknown): Promise<Answer>;
  onEvent(listener: (event: string, payload: unknown) => void): void;
}
