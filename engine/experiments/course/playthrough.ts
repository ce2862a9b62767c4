import { combineDigests, EMPTY_DIGEST, formatDigest } from '../../math/digest.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { conductOf, conductWarnings } from '../external/conduct.ts';
import { detailsOf, type SubjectDetails } from '../results/details.ts';
import type { CommonResults } from '../results/results.ts';
import type { Batch } from '../tally/batch.ts';
import type { Course } from './course.ts';
import { MatchStage } from './match-stage.ts';
import type { Stage } from './stage.ts';

/** Follows a course as its batches come in, from workers or from the log. */
export class Playthrough<Spec, Results extends CommonResults> {
  readonly course: Course<Spec, Results>;
  readonly #stages: Stage<Spec>[];
  readonly #later: Iterator<Stage<Spec>, undefined>;
  /** Batches of stages that have not been reached, because earlier ones were damaged or extended. */
  readonly #parked = new Map<string, Batch[]>();
  readonly #unsteadyTypes = new Set<string>();

  constructor(course: Course<Spec, Results>) {
    this.course = course;
    this.#later = course.stages();
    this.#stages = [this.#later.next().value as Stage<Spec>];
  }

  /** Undefined when the run is complete. */
  get current(): Stage<Spec> | undefined {
    return this.#stages.find(({ isDone }) => !isDone);
  }

  get unsteadyTypes(): string[] {
    return [...this.#unsteadyTypes];
  }

  /** One of the course's tables, counting from 0. */
  tableAt(table = 0): Stage<Spec> {
    const { tables } = this.course;
    if (table < tables.length) return tables[table];
    if (tables.length === 0) throw new InputError('this run has played no hands yet');
    throw new InputError(`there is no table ${table + 1}: this run has ${tables.length}`);
  }

  /** The same, for a look at its players and points. */
  matchAt(table = 0): MatchStage {
    const stage: Stage = this.tableAt(table);
    if (stage instanceof MatchStage) return stage;
    throw new InputError('this kind of run has no players or points');
  }

  /** `key` is that of a player or point in the results. */
  detailsOf(key: string, table = 0): SubjectDetails {
    const { plan, subjects, totals } = this.matchAt(table);
    const subject = subjects.find((one) => one.key === key);
    if (subject === undefined) throw new InputError(`this run has no player or point "${key}"`);
    return detailsOf(plan, subject, totals);
  }

  /** Returns the batch as it should be logged. */
  add(stageKey: string, batch: Batch): Batch {
    for (const type of batch.unsteadyTypes ?? []) this.#unsteadyTypes.add(type);
    const stage = this.current;
    if (stage?.key !== stageKey) {
      const early = this.course.fixedStages?.find(({ key }) => key === stageKey);
      if (early) return early.add(batch);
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
    const digests = this.#stages.map(({ digest }) => digest);
    const results = this.course.results();
    const matches = this.#stages.flatMap((stage: Stage) =>
      stage instanceof MatchStage ? stage : [],
    );
    const external = conductOf(matches, (one) => this.course.culpritOf?.(one) ?? one.name);
    const { unsteadyTypes } = this;
    const warnings = [
      ...unsteadyTypes.map(unsteadyWarning),
      ...conductWarnings(external),
      ...results.warnings,
    ];
    return {
      ...results,
      warnings,
      ...(external.length > 0 && { reproducible: false, external }),
      ...(unsteadyTypes.length > 0 && { reproducible: false, unsteadyTypes }),
      complete: this.current === undefined,
      signature: formatDigest(digests.reduce(combineDigests, EMPTY_DIGEST)),
    };
  }
}

function unsteadyWarning(type: string): string {
  return (
    `The strategy type "${type}" answered one question in two ways, as it would with Math.random or a ` +
    'counter. This run cannot be reproduced, and its corrected rates and deltas may be wrong. To ' +
    'randomise, return the probabilities.'
  );
}
