import type { Game } from '../../config/experiment.ts';
import {
  noMoments,
  noRatioMoments,
  observe,
  observeRatio,
  type RatioMoments,
} from '../../math/moments.ts';
import type { DealScore } from './deal-score.ts';
import { STYLE_STATS } from '../../stats/play-style.ts';
import { SUM, SUM_PREFIX, type Sums } from './sums.ts';

/** Sums one subject's scores over the deals of a batch. */
export class SubjectTally {
  readonly #won = noMoments();
  readonly #rawWon = noMoments();
  readonly #rawByHand = noMoments();
  readonly #style = STYLE_STATS.map(noRatioMoments);
  readonly #positions: RatioMoments[];
  readonly #places: RatioMoments[];
  readonly #rules = new Map<string, [times: number]>();
  #unevenDeals = 0;
  #decisions = 0;
  #clamped = 0;

  /** A cash game has results by position, and tournaments have them by finishing place. */
  constructor({ stacks, tournament }: Game) {
    const bySeat = stacks.map(noRatioMoments);
    [this.#positions, this.#places] = tournament ? [[], bySeat] : [bySeat, []];
  }

  add(score: DealScore): void {
    observe(this.#won, score.won);
    if (score.won !== 0) this.#unevenDeals++;
    observe(this.#rawWon, score.rawWon);
    const { rawByHand, style, wonByPosition, handsByPosition, rules } = score;
    for (let at = 0; at < rawByHand.length; at++) observe(this.#rawByHand, rawByHand[at]);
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
    return sums;
  }
}
