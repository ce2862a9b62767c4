import { type Combo, comboOf } from '../ranges/combos.ts';
import { HandRange } from '../ranges/hand-range.ts';
import { FOLD } from '../table/action.ts';
import { lineOf, type PublicLine } from '../table/hand-record.ts';
import type { HandSetup } from '../table/hand-setup.ts';
import type { TableView } from '../table/table-view.ts';
import { KnownPolicies } from './known-policies.ts';
import { oneByOne } from './policies.ts';
import { always, type Policy } from './policy.ts';
import type { ServedSpec } from './served-spec.ts';
import type { Strategy } from './strategy.ts';

/** What the seat to act does at the end of a line, with each of some holdings. */
export interface Question {
  readonly line: PublicLine;
  readonly combos: readonly Combo[];
}

/**
 * The host's way to a program or server. It blocks until it has a sound policy for each combo of each
 * question, or else throws an error that names the spot.
 */
export type AskServed = (spec: ServedSpec, questions: readonly Question[]) => Policy[][];

/** A failure of questions that were put together, and so belong to no one hand. */
export class GatheredError extends Error {
  override readonly name = 'GatheredError';
  readonly spec: ServedSpec;

  constructor(spec: ServedSpec, cause: unknown) {
    super(`questions to strategy "${spec.id}" failed`, { cause });
    this.spec = spec;
  }
}

/** Ends a hand soon, and is the commonest answer, so the questions after it are often real ones. */
const GUESS = always(FOLD, 'guess');

interface WantedSpot {
  readonly line: PublicLine;
  readonly combos: Set<Combo>;
}

/** By the key of each spot. */
type Wanted = Map<string, WantedSpot>;

/** Served strategies, and what they have answered. They are pure, so nothing need be asked twice. */
export class ServedPolicies {
  readonly #ask: AskServed;
  /** The first spec with each source and values, which stands for all like it. */
  readonly #alike = new Map<string, { readonly spec: ServedSpec; readonly number: number }>();
  readonly #known = new KnownPolicies();
  /** Set while questions are being gathered. */
  #wanted: Map<ServedSpec, Wanted> | undefined;
  #guesses = 0;

  constructor(ask: AskServed) {
    this.#ask = ask;
  }

  strategyOf(given: ServedSpec): Strategy {
    const identity = identityOf(given);
    const alike = this.#alike.get(identity) ?? { spec: given, number: this.#alike.size };
    this.#alike.set(identity, alike);
    const answersTo = (table: TableView, combos: Iterable<Combo>): ((combo: Combo) => Policy) =>
      this.#answersTo(alike.spec, `${alike.number} ${keyOf(table)}`, table, combos);
    return {
      // Where it does not apply, its policy is empty.
      isApplicable: () => true,
      policy({ table, hole }) {
        const combo = comboOf(hole[0], hole[1]);
        return answersTo(table, [combo])(combo);
      },
      policies: (table, combos) => oneByOne(combos, answersTo(table, combos)),
    };
  }

  /**
   * Maps the items with few messages. `work` must be pure: it is run with a guess for each answer that
   * is not known, all those are then asked at once, and it is run again until it needs no guess.
   */
  together<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Result[] {
    this.#known.makeRoom();
    const results = new Array<Result>(items.length);
    const needsAnswers = (at: number): boolean => {
      const before = this.#guesses;
      try {
        results[at] = work(items[at]);
      } catch (error) {
        // A line that follows a guess may never be played.
        if (this.#guesses === before) throw error;
      }
      return this.#guesses > before;
    };
    for (let open = [...items.keys()]; open.length > 0;) {
      const wanted = (this.#wanted = new Map<ServedSpec, Wanted>());
      try {
        open = open.filter(needsAnswers);
      } finally {
        this.#wanted = undefined;
      }
      for (const [spec, spots] of wanted) {
        try {
          this.#learn(spec, spots);
        } catch (cause) {
          // Asked one at a time, it mostly fails again, and then at a known hand and spot.
          for (const at of open) work(items[at]);
          throw new GatheredError(spec, cause);
        }
      }
    }
    return results;
  }

  /**
   * For work that is about to be done and kept. The function says whether it may be used again: always
   * if it made no guess, and otherwise only in the same round of gathering, where that counts as a guess.
   */
  watchGuesses(): () => boolean {
    const [before, round] = [this.#guesses, this.#wanted];
    return () => {
      if (this.#guesses === before) return true;
      if (round === undefined || round !== this.#wanted) return false;
      this.#guesses++;
      return true;
    };
  }

  #answersTo(
    spec: ServedSpec,
    key: string,
    table: TableView,
    combos: Iterable<Combo>,
  ): (combo: Combo) => Policy {
    // Gathering ends only because answers stay known.
    if (this.#wanted === undefined) this.#known.makeRoom();
    const missing: Combo[] = [];
    let known = this.#known.at(key, table);
    for (const combo of combos) if (!known?.has(combo)) missing.push(combo);
    if (missing.length > 0 && this.#wanted) {
      const spots = this.#wanted.get(spec) ?? new Map<string, WantedSpot>();
      const spot = spots.get(key) ?? { line: lineOf(table), combos: new Set() };
      for (const combo of missing) spot.combos.add(combo);
      this.#wanted.set(spec, spots.set(key, spot));
      this.#guesses++;
    } else if (missing.length > 0) {
      // A grid has every holding, whichever are asked for.
      const asked =
        'url' in spec.source ? HandRange.uniform().removeCards(table.board).combos() : missing;
      this.#learn(spec, new Map([[key, { line: lineOf(table), combos: new Set(asked) }]]));
      known = this.#known.at(key, table);
    }
    return (combo) => known?.get(combo) ?? GUESS;
  }

  #learn(spec: ServedSpec, spots: Wanted): void {
    const questions = [...spots.values()].map(({ line, combos }) => ({
      line,
      combos: [...combos],
    }));
    const answers = this.#ask(spec, questions);
    [...spots.keys()].forEach((key, at) => this.#known.add(key, questions[at], answers[at]));
  }
}

/** Equal for served strategies that are asked as one. */
export const identityOf = ({ id, source, params }: ServedSpec): string =>
  JSON.stringify([id, source, params]);

const SETUP_KEYS = new WeakMap<HandSetup, string>();

function keyOf({ setup, board, actions }: TableView): string {
  let key = SETUP_KEYS.get(setup);
  if (key === undefined) SETUP_KEYS.set(setup, (key = JSON.stringify(setup)));
  key += board.join();
  for (let at = 0; at < actions.length; at++) {
    key += actions[at].kind === 'fold' ? ' f' : ` ${actions[at].paid}`;
  }
  return key;
}
