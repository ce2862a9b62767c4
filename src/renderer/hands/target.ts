import type { HandAddress } from '../../../engine/experiments/trials/trial.ts';

/** Some hands of a run, to be seen through the eyes of one player or point. */
export interface RunHands {
  readonly run: string;
  /** Counts from 0. */
  readonly table?: number;
  readonly hands: readonly HandAddress[];
  readonly subject?: string;
}

/** A `.phh` or `.phhs` file. */
export interface FileHands {
  readonly file: string;
}

/** Hands that exist only as PHH text. */
export interface TextHands {
  readonly title: string;
  readonly texts: readonly string[];
}

export type HandsTarget = RunHands | FileHands | TextHands;
