/**
 * The signature of a fixed set of runs of pinned bots. A test holds it true, so it changes whenever
 * the same experiment would come out differently. Workers with another are never given batches.
 * Whether a stored run can be played on is decided by `kinds/revisions.ts`.
 */
export const ENGINE_SIGNATURE = '1a3c9613b929a5ef';
