import type { GauntletFindings } from '../../experiments/panel/gauntlet-round.ts';
import type { Standing } from '../../experiments/panel/standing.ts';
import type { Delta, SweepResults, Verdict } from '../../experiments/results/results.ts';
import type { Search, SearchedParameter } from './experiment.ts';

/** What a search has found so far. Every delta is a gain over the unchanged bot's rate. */
export interface SearchResults {
  readonly method: Search['method'];
  readonly objective?: Search['objective'];
  /** `value` is where the search stands, and in the end what it found. */
  readonly parameters: readonly (SearchedParameter & { readonly value: number })[];
  readonly steps: readonly SearchStep[];
  readonly plannedSteps: number;
  /** Present once the search is complete. */
  readonly confirmation?: SearchConfirmation;
  /** The same deals judged table by table, in a search over a panel or for the worst table. */
  readonly standing?: Standing;
}

/** The values that a step began with, and their gain on its deals, which did not choose them. */
export interface SearchStep extends Delta {
  /** Of the whole search, when the step ended. */
  readonly hands: number;
  readonly values: Readonly<Record<string, number>>;
}

interface Gain extends Delta {
  readonly hands: number;
  readonly changedHands: number;
}

/** The found bot on fresh deals: the mean over the tables. It is confirmed if it is `better`. */
export interface SearchConfirmation extends Gain {
  readonly verdict: Verdict;
  readonly tables: readonly TableGain[];
}

export interface TableGain extends Gain {
  /** A name for each seat. */
  readonly opponents: readonly string[];
}

/**
 * `hands` counts the whole budget. The one point, the players and `deals` are those of the found
 * bot's confirmation at the first table, and are empty until that is played.
 */
export type SearchRunResults = SweepResults & {
  readonly search: SearchResults;
  readonly gauntlet?: GauntletFindings;
};
