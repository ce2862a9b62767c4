import type { Diagnostic } from '../../../engine/problems/diagnostic.ts';
import type { DataPlace } from '../data-files/data-places.ts';
import type { Plugin } from '../plugins/plugin-identity.ts';
import type { TaskName } from '../tasks/tasks.ts';

export interface ToWorker {
  readonly name: TaskName;
  readonly request: unknown;
  readonly plugins: readonly Plugin[];
  /** Those that the parent has noted since its last message to this worker. */
  readonly dataPlaces?: readonly DataPlace[];
  /** The parent's engine signature. A worker loads its own engine from disk, when it starts. */
  readonly engine: string;
}

export type FromWorker =
  | { readonly kind: 'working' }
  | { readonly kind: 'done'; readonly reply: unknown }
  | { readonly kind: 'refused'; readonly diagnostics: readonly Diagnostic[] }
  | {
      readonly kind: 'failed';
      readonly message: string;
      readonly stack?: string;
      readonly trial?: number;
    };
