import type { Stage } from '../../../engine/experiments/course/stage.ts';
import type { Batch } from '../../../engine/experiments/tally/batch.ts';
import type { BotSpec } from '../../../engine/strategy/bot-spec.ts';
import type { Executor } from '../workers/executor.ts';

/** What work on a stage is given. */
export interface StageDesk {
  /** Workers on this machine. */
  readonly executor: Executor;
  readonly signal: AbortSignal;
  /** Adds a batch to the stage and to the log. */
  log(batch: Batch): void;
  onProgress(): void;
  onNotice(text: string): void;
}

/** The host's part of a run whose state is too large for the log. It lasts for one call of `play`. */
export interface HostedKind {
  /** Undefined for a stage that is batches of deals like any other. */
  workOn(stage: Stage): ((desk: StageDesk) => Promise<void>) | undefined;
  /** Tidies the folder of a complete run, and gives the bot that it found as its file is to have it. */
  finish(found: BotSpec): BotSpec;
}
