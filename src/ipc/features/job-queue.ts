import { z } from 'zod';
import { method } from '../declare.ts';

export interface JobQueueSetting {
  /** Without its password, which never returns to the window. */
  readonly url: string;
  /** How the one that was typed is kept. */
  readonly password: 'none' | 'encrypted' | 'plain';
}

export interface JobQueueState {
  /** Of the workers that will play. With none, a run waits. */
  readonly threads: number;
  readonly summary: string;
  readonly refusals: readonly string[];
}

export interface JobQueueTrial extends JobQueueState {
  /** The server's name and version. */
  readonly product: string;
  readonly warning?: string;
}

const url = z.string().max(4096).optional();

/** The queue on a Redis or Valkey server, through which other machines play the app's runs. */
export const jobQueueMethods = {
  'jobQueue.get': method().returns<JobQueueSetting | null>(),
  'jobQueue.canEncrypt': method().returns<boolean>(),
  /** Without a URL, runs are played on this machine again. */
  'jobQueue.set': method({ url }).returns(),
  /** Without a URL, tries the one that is set. */
  'jobQueue.test': method({ url }).returns<JobQueueTrial>(),
  /** Null unless a run is being played on the queue. */
  'jobQueue.state': method().returns<JobQueueState | null>(),
};

export interface JobQueueEvents {
  /** The state may differ now. */
  'jobQueue.changed': undefined;
}
