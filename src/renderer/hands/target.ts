import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';

/** Some hands of a run, to be seen through the eyes of one player or point. */
export interface RunHands {
  readonly run: string;
  /** Counts from 0. */
  readonly table?: number;
  /** With none, the list of all of them opens. */
  readonly hands: readonly HandAddress[];
  readonly subject?: string;
  /** Set if playing them all again would take as long as the run did. */
  readonly isUnlisted?: boolean;
}

/** A file or folder of hand histories. */
export interface FileHands {
  readonly file: string;
}

/** Those of the user's game by hand. */
export interface PlayedHands {
  readonly played: true;
}

export type HandsTarget = RunHands | FileHands | PlayedHands;
