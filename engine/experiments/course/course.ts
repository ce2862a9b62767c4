import { type Experiment, isSearch } from '../../config/experiment.ts';
import { combineDigests, EMPTY_DIGEST, formatDigest } from '../../math/digest.ts';
import type { Batch } from '../tally/batch.ts';
import { ConfirmationStage } from '../../kinds/sweep/confirmation.ts';
import { conductOf, conductWarnings } from '../external/conduct.ts';
import type { Results, SweepResults } from '../results/results.ts';
import { SearchCourse } from '../../kinds/search/search-course.ts';
import { Stage } from './stage.ts';

/** `hands` reaches `plannedHands` only when the whole run is complete. */
export interface Progress {
  readonly activity: string;
  readonly hands: number;
  readonly plannedHands: number;
}

/**
 * The stages of a run. Each follows from the results of those before it, so the log's batches are
 * all that is needed to rebuild them. That makes `stagesOf` part of the run format.
 */
export class Course {
  readonly search: SearchCourse | undefined;
  readonly #stages: Stage[];
  readonly #later: Iterator<Stage, undefined>;
  /** Batches of stages that have not been reached, because earlier ones were damaged or extended. */
  readonly #parked = new Map<string, Batch[]>();

  constructor(experiment: Experiment) {
    this.search = isSearch(experiment) ? new SearchCourse(experiment) : undefined;
    this.#later = this.search?.stages() ?? stagesOf(experiment);
    this.#stages = [this.#later.next().value as Stage];
  }

  /** Whose players, points and hands are shown: the experiment itself, or a search's last part. */
  get main(): Stage {
    return this.search?.shown ?? this.#stages[0];
  }

  /** Undefined when the run is complete. */
  get current(): Stage | undefined {
    return this.#stages.find(({ isDone }) => !isDone);
  }

  get progress(): Progress {
    const stage = this.current ?? this.main;
    const { hands, plannedHands } = this.search ?? stage;
    return { activity: stage.activity, hands, plannedHands };
  }

  /** Returns the batch as it should be logged. */
  add(stageKey: string, batch: Batch): Batch {
    const stage = this.current;
    if (stage?.key !== stageKey) {
      this.#parked.set(stageKey, [...(this.#parked.get(stageKey) ?? []), batch]);
      return batch;
    }
    const logged = stage.add(batch);
    while (this.current === undefined) {
      const { value: next } = this.#later.next();
      if (next === undefined) break;
      this.#stages.push(next);
      for (const parked of this.#parked.get(next.key) ?? []) next.add(parked);
    }
    return logged;
  }

  results(): Results {
    const digests = this.#stages.map(({ totals }) => totals.digest);
    const confirming = this.#stages.find((stage) => stage instanceof ConfirmationStage);
    const results = (this.search ?? this.main).results();
    // A search's points are hundreds of probes, whose names would mean nothing.
    const external = conductOf(this.#stages, ({ name, bot }) => (this.search ? bot.name : name));
    const warnings = [...conductWarnings(external), ...results.warnings];
    return {
      ...results,
      ...(external.length > 0 && { reproducible: false, external, warnings }),
      complete: this.current === undefined,
      signature: formatDigest(digests.reduce(combineDigests, EMPTY_DIGEST)),
      ...(confirming && { confirmation: confirming.confirmation() }),
    };
  }
}

/** Resumed each time that the stage before is done. */
function* stagesOf(experiment: Experiment): Generator<Stage, undefined> {
  const main = new Stage('main', 'Playing', experiment);
  yield main;
  if (main.experiment.kind !== 'sweep') return;
  const confirmation = ConfirmationStage.after(main.experiment, main.results() as SweepResults);
  if (confirmation !== undefined) yield confirmation;
}
