/**
 * Named lists of sums over deals. Lists of the same name add element by element, and a name that
 * is absent is all zeros, so a new statistic is a new name and never a new format.
 */
export type Sums = Record<string, number[]>;

/** By subject key. */
export type SumsBySubject = Record<string, Sums>;

/** The names in use. Stored runs depend on them. */
export const SUM = {
  /** Moments of the chips that the subject's seats won in a deal, after any luck correction. */
  won: 'won',
  /** The same in plain chips. */
  rawWon: 'rawWon',
  /** In sessions: moments of `won`, taking each hand with its rotations by itself. */
  wonByHand: 'wonByHand',
  /** Deals in which `won` was not zero. In sessions, this and `changed` count those of single hands. */
  unevenDeals: 'unevenDeals',
  /** Moments of plain chips a seat, taking each hand by itself. */
  rawByHand: 'rawByHand',
  /** Moments of `won` less the reference's. */
  delta: 'delta',
  rawDelta: 'rawDelta',
  /** Changed hands, and deals with a delta other than zero. */
  changed: 'changed',
  /** Decisions, and those whose action had to be made legal. */
  decisions: 'decisions',
} as const;

/** Families of names; the rest of a name follows the prefix. */
export const SUM_PREFIX = {
  /** Ratio moments of a style statistic. */
  style: 'style.',
  /** Ratio moments of chips won to hands played in a position. */
  position: 'position.',
  /** Ratio moments of finishes in a place, counted from 1, to tournaments entered. */
  place: 'place.',
  /** How often a rule chose the action. */
  rule: 'rule.',
  /** Moments of the part of `delta` with one cause, then the hands with that cause. */
  cause: 'cause.',
  /** Moments of `won` and of `delta` in one stretch of a session, counted from 0. */
  wonInStretch: 'wonInStretch.',
  deltaInStretch: 'deltaInStretch.',
  /** How often an external bot failed in one way, in the hands of every point. */
  fault: 'fault.',
} as const;

export function addSums(total: SumsBySubject, more: SumsBySubject): void {
  for (const [subject, sums] of Object.entries(more)) {
    const subjectTotal = (total[subject] ??= {});
    for (const [name, values] of Object.entries(sums)) {
      const known = subjectTotal[name] ?? [];
      subjectTotal[name] = values.map((value, at) => (known[at] ?? 0) + value);
    }
  }
}

/** The sums of a name, in the shape of `zeros`. */
export function sumsNamed<Shape extends number[]>(sums: Sums, name: string, zeros: Shape): Shape {
  return zeros.map((_, at) => sums[name]?.[at] ?? 0) as Shape;
}

/** What follows the prefix, for every name that starts with it. */
export function namesAfter(sums: Sums, prefix: string): string[] {
  return Object.keys(sums)
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length));
}
