import type { Game } from '../../config/experiment.ts';
import { cashSessionOf } from '../../config/sessions.ts';
import {
  type Moments,
  noMoments,
  noRatioMoments,
  observe,
  observeRatio,
  type RatioMoments,
} from '../../math/moments.ts';
import { DealScore } from './deal-score.ts';
import { STYLE_STATS } from '../../stats/play-style.ts';
import { StretchTally } from './stretch-tally.ts';
import { SUM, SUM_PREFIX, type Sums } from './sums.ts';

interface Sessions {
  /** Of the one that is being played. */
  score: DealScore;
  readonly wonByHand: Moments;
  readonly stretches: StretchTally;
}

/** Sums one subject's scores over the deals of a batch. */
export class SubjectTally {
  readonly #won = noMoments();
  readonly #rawWon = noMoments();
  readonly #rawByHand = noMoments();
  readonly #style = STYLE_STATS.map(noRatioMoments);
  readonly #positions: RatioMoments[];
  readonly #places: RatioMoments[];
  readonly #rules = new Map<string, [times: number]>();
  readonly #sessions: Sessions | undefined;
  #unevenDeals = 0;
  #decisions = 0;
  #clamped = 0;

  /** A cash game has results by position, and tournaments have them by finishing place. */
  constructor(game: Game) {
    const { stacks, tournament } = game;
    const bySeat = stacks.map(noRatioMoments);
    [this.#positions, this.#places] = tournament ? [[], bySeat] : [bySeat, []];
    const sessionLength = cashSessionOf(game);
    if (sessionLength === undefined) return;
    const [score, stretches] = [new DealScore(stacks.length), new StretchTally(sessionLength)];
    this.#sessions = { score, wonByHand: noMoments(), stretches };
  }

  add(score: DealScore): void {
    if (this.#sessions === undefined) this.#observe(score);
    else this.#addToSession(this.#sessions, score);
    if (score.won !== 0) this.#unevenDeals++;
    const { rawByHand, rules } = score;
    for (let at = 0; at < rawByHand.length; at++) observe(this.#rawByHand, rawByHand[at]);
    this.#decisions += rules.length;
    this.#clamped += score.clamped;
    for (let at = 0; at < rules.length; at++) {
      const rule = rules[at];
      const fired = this.#rules.get(rule);
      if (fired === undefined) this.#rules.set(rule, [1]);
      else fired[0]++;
    }
  }

  toSums(): Sums {
    const sums: Sums = {
      [SUM.won]: this.#won,
      [SUM.unevenDeals]: [this.#unevenDeals],
      [SUM.rawWon]: this.#rawWon,
      [SUM.rawByHand]: this.#rawByHand,
      [SUM.decisions]: [this.#decisions, this.#clamped],
    };
    STYLE_STATS.forEach((stat, index) => (sums[SUM_PREFIX.style + stat] = this.#style[index]));
    this.#positions.forEach(
      (moments, position) => (sums[SUM_PREFIX.position + position] = moments),
    );
    this.#places.forEach((moments, above) => (sums[SUM_PREFIX.place + (above + 1)] = moments));
    for (const [rule, fired] of this.#rules) sums[SUM_PREFIX.rule + rule] = fired;
    if (this.#sessions === undefined) return sums;
    const { wonByHand, stretches } = this.#sessions;
    return { ...sums, [SUM.wonByHand]: wonByHand, ...stretches.toSums(SUM_PREFIX.wonInStretch) };
  }

  #addToSession(sessions: Sessions, score: DealScore): void {
    sessions.score.include(score);
    observe(sessions.wonByHand, score.won);
    if (!sessions.stretches.add(score.won)) return;
    this.#observe(sessions.score);
    sessions.score = new DealScore(this.#positions.length);
  }

  #observe(score: DealScore): void {
    observe(this.#won, score.won);
    observe(this.#rawWon, score.rawWon);
    const { style, wonByPosition, handsByPosition } = score;
    for (let stat = 0; stat < this.#style.length; stat++) {
      observeRatio(this.#style[stat], style[2 * stat], style[2 * stat + 1]);
    }
    for (let position = 0; position < this.#positions.length; position++) {
      observeRatio(this.#positions[position], wonByPosition[position], handsByPosition[position]);
    }
    this.#places.forEach((moments, above) => {
      const finishes = score.places.filter((place) => place === above + 1);
      observeRatio(moments, finishes.length, score.places.length);
    });
  }
}
