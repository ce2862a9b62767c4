/** A bot threw, or gave an answer that is no policy. */
export class BotError extends Error {
  override readonly name = 'BotError';
  /** The hand, or the tournament, of its stage in which that happened, counting from 1. */
  readonly trial: number | undefined;

  constructor(message: string, options: ErrorOptions & { readonly trial?: number } = {}) {
    super(message, options);
    this.trial = options.trial;
  }
}

export const failedTrialOf = (error: unknown): number | undefined =>
  error instanceof BotError ? error.trial : undefined;

/** Makes an error again from what a worker has said of it. */
export const failureOf = (message: string, trial: number | undefined): Error =>
  trial === undefined ? new Error(message) : new BotError(message, { trial });
