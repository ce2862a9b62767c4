import { FEWEST_DEGREES } from '../experiments/results/player-result.ts';
import { estimateShare, estimateSparseMean, type Interval, intervalOf } from '../math/estimate.ts';
import {
  noMoments,
  noRatioMoments,
  observe,
  observeRatio,
  type RatioMoments,
} from '../math/moments.ts';
import {
  countStyle,
  type FinishedHand,
  noStyleCounts,
  STYLE_STATS,
  type StyleStat,
} from '../stats/play-style.ts';
import { type EndedHand, winningsOf } from './winnings.ts';

const WON_AT_SHOWDOWN = STYLE_STATS.indexOf('wonAtShowdown');

export interface Style {
  /** Null without a chance to do it. */
  readonly stats: Readonly<Record<StyleStat, number | null>>;
  readonly statsCi95: Readonly<Record<StyleStat, Interval | null>>;
  readonly chances: Readonly<Record<StyleStat, number>>;
}

export interface PlayerSummary extends Style {
  readonly hands: number;
  /** Hands that unseen cards decide. They are left out of the win rate. */
  readonly unknownResults: number;
  readonly bbPer100: number | null;
  readonly ci95: Interval | null;
  /** Whether the win rate's interval rests on so few large pots that it may be too narrow. */
  readonly fewLargePots: boolean;
}

export function styleOf(momentsOf: (stat: StyleStat) => RatioMoments): Style {
  const byStat = <Value>(valueOf: (moments: RatioMoments) => Value): Record<StyleStat, Value> =>
    Object.fromEntries(STYLE_STATS.map((stat) => [stat, valueOf(momentsOf(stat))])) as Record<
      StyleStat,
      Value
    >;
  return {
    stats: byStat(([, times, chances]) => (chances === 0 ? null : times / chances)),
    statsCi95: byStat((moments) => estimateShare(moments).ci95),
    chances: byStat(([, , chances]) => chances),
  };
}

/** The sums of one player's hands, or of a population's. */
export class PlayerTally {
  hands = 0;
  readonly #won = noMoments();
  /** By statistic. Most of a site's players are met too briefly to have them all. */
  readonly #style: (RatioMoments | undefined)[] = [];

  /** Adds a recorded hand to the tally of each position that has one. */
  static addRecorded(hand: EndedHand, tallies: readonly (PlayerTally | undefined)[]): void {
    const { actions, board, setup } = hand.record;
    PlayerTally.add(
      { actions, boardSize: board.length },
      winningsOf(hand),
      setup.bigBlind,
      tallies,
    );
  }

  static add(
    play: Omit<FinishedHand, 'winnings'>,
    winnings: readonly (number | undefined)[],
    bigBlind: number,
    tallies: readonly (PlayerTally | undefined)[],
  ): void {
    const counts = tallies.map((tally) => tally && noStyleCounts());
    countStyle({ winnings: winnings.map((won) => won ?? 0), ...play }, counts);
    tallies.forEach((tally, position) => {
      const [won, own] = [winnings[position], counts[position]];
      if (tally === undefined || own === undefined) return;
      tally.hands++;
      if (won === undefined) own[2 * WON_AT_SHOWDOWN + 1] = 0;
      else observe(tally.#won, won / bigBlind);
      for (let stat = 0; stat < STYLE_STATS.length; stat++) {
        const chances = own[2 * stat + 1];
        if (chances > 0)
          observeRatio((tally.#style[stat] ??= noRatioMoments()), own[2 * stat], chances);
      }
    });
  }

  momentsOf(stat: StyleStat): RatioMoments {
    return this.#style[STYLE_STATS.indexOf(stat)] ?? noRatioMoments();
  }

  style(): Style {
    return styleOf((stat) => this.momentsOf(stat));
  }

  summary(): PlayerSummary {
    // Most hands are folded for nothing, so the variance rests on the few large pots.
    const rate = estimateSparseMean(this.#won, 100);
    const hasSpread = rate.stdErr > 0 && rate.stdErr < Infinity;
    return {
      hands: this.hands,
      unknownResults: this.hands - rate.observations,
      bbPer100: rate.observations === 0 ? null : rate.mean,
      ci95: hasSpread ? intervalOf(rate) : null,
      fewLargePots: !hasSpread || rate.degreesOfFreedom < FEWEST_DEGREES,
      ...this.style(),
    };
  }
}
