/**
 * A player's statistics depend on whom it sits with, so two bots are fitted at once: one to the
 * player, and one to its opponents. They play at the recorded tables, and after each round every
 * dial is turned by how far its habit is off, in ever smaller steps. Only public actions are used,
 * so the hands need not show any cards.
 */

import { clamp, exp, log } from '../../math/portable.ts';
import { derivedSeed, STREAM } from '../../play/streams.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { Frequency } from '../../stats/player-stats.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { type Style, styleOf } from '../player-tally.ts';
import { botAt, type Dial, DIALS } from './dials.ts';
import type { FitRound } from './fit-round.ts';
import type { FitSample } from './fit-sample.ts';
import { frequencyOf, type HabitCounts, type Habits } from './habits.ts';

const ROUNDS = 40;
/** The steps keep their full size for so many rounds, and then shrink to average the noise out. */
const SEARCH_ROUNDS = 16;
const LARGEST_STEP = 1;
/** As log-odds. Beyond it a dial is as good as at its end, and would be slow to come back. */
const DIAL_LIMIT = 7;
/** A habit after the flop with fewer recorded chances says too little to be imitated. */
export const FEWEST_CHANCES = 20;
/** The share of all hands that check the result. */
const CHECKING_SHARE = 0.2;

export interface FitSettings {
  readonly name: string;
  readonly seed: number;
  /** How many are played in all. */
  readonly hands: number;
}

export interface Fit {
  readonly bot: BotSpec;
  readonly recorded: Style;
  /** On deals that the fit did not use. */
  readonly fitted: Style;
  readonly checkingHands: number;
}

const logOdds = (share: number): number => log(share / (1 - share));
const shareAt = (odds: number): number => 1 / (1 + exp(-odds));

/** Never and always are drawn in a little, so that each has log-odds. */
const oddsOf = ({ times, chances }: Frequency): number => logOdds(0.005 + (0.99 * times) / chances);

/** One bot's dials, and the habits that it is to have. */
class Imitator {
  readonly #recorded: Habits;
  readonly #odds = DIALS.map(({ usual }) => logOdds(usual));

  constructor(recorded: Habits) {
    this.#recorded = recorded;
  }

  bot(name: string): BotSpec {
    return botAt(name, this.#odds.map(shareAt), this.#recorded);
  }

  turn(played: HabitCounts, gain: number): void {
    DIALS.forEach((dial, at) => {
      const [wanted, found] = [this.#recorded.counts, played].map((counts) =>
        frequencyOf(counts, dial.habit),
      );
      if (!isFitted(dial, wanted.chances) || found.chances === 0) return;
      const step = clamp(oddsOf(wanted) - oddsOf(found), -LARGEST_STEP, LARGEST_STEP);
      this.#odds[at] = clamp(this.#odds[at] + gain * step, -DIAL_LIMIT, DIAL_LIMIT);
    });
  }
}

const isFitted = ({ strategy }: Dial, chances: number): boolean =>
  chances >= (strategy === 'preflop' ? 1 : FEWEST_CHANCES);

/** Yields each round that is to be played, and takes back what the bots did in it. */
export function* fitBot(
  sample: FitSample,
  { name, seed, hands }: FitSettings,
): Generator<FitRound, Fit, readonly HabitCounts[]> {
  if (frequencyOf(sample.wanted.counts, 'vpip').chances === 0) {
    throw new InputError('there is nothing to fit: the hands have no decision before the flop');
  }
  const imitators = [new Imitator(sample.wanted), new Imitator(sample.others)];
  const roundAt = (firstDeal: number, deals: number): FitRound => {
    const turned = firstDeal % sample.tables.length;
    return {
      bots: imitators.map((imitator) => imitator.bot(name)),
      tables: [...sample.tables.slice(turned), ...sample.tables.slice(0, turned)],
      seed: derivedSeed(seed, STREAM.fit),
      firstDeal,
      deals,
    };
  };

  const checkingHands = Math.round(hands * CHECKING_SHARE);
  const deals = Math.round((hands - checkingHands) / ROUNDS);
  for (let round = 0; round < ROUNDS; round++) {
    const gain = Math.min(1, 3 / Math.max(1, round - SEARCH_ROUNDS + 4));
    const played = yield roundAt(round * deals, deals);
    imitators.forEach((imitator, side) => imitator.turn(played[side], gain));
  }
  const [fitted] = yield roundAt(ROUNDS * deals, checkingHands);
  return {
    bot: imitators[0].bot(name),
    recorded: sample.wanted.tally.style(),
    fitted: styleOf((stat) => fitted[stat]),
    checkingHands,
  };
}
