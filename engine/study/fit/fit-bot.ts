/**
 * A player's statistics depend on whom it sits with, so two bots are fitted at once: one to the
 * player, and one to its opponents. They play at the recorded tables, and after each round every
 * dial is turned by how far its habit is off, in ever smaller steps. Only public actions are used,
 * so the hands need not show any cards.
 */

import { clamp, exp, log } from '../../math/portable.ts';
import { dealCards } from '../../play/deal.ts';
import { playHand } from '../../play/play-hand.ts';
import { derivedSeed, STREAM } from '../../play/streams.ts';
import { InputError } from '../../problems/diagnostic.ts';
import type { Frequency } from '../../stats/player-stats.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { buildBot } from '../../strategy/build-bot.ts';
import type { StrategyRegistry } from '../../strategy/registry.ts';
import type { Style } from '../player-tally.ts';
import { botAt, type Dial, DIALS } from './dials.ts';
import type { FitSample } from './fit-sample.ts';
import { Habits } from './habits.ts';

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

  turn(played: Habits, gain: number): void {
    DIALS.forEach((dial, at) => {
      const [wanted, found] = [this.#recorded, played].map((habits) =>
        habits.frequencyOf(dial.habit),
      );
      if (!isFitted(dial, wanted.chances) || found.chances === 0) return;
      const step = clamp(oddsOf(wanted) - oddsOf(found), -LARGEST_STEP, LARGEST_STEP);
      this.#odds[at] = clamp(this.#odds[at] + gain * step, -DIAL_LIMIT, DIAL_LIMIT);
    });
  }
}

const isFitted = ({ strategy }: Dial, chances: number): boolean =>
  chances >= (strategy === 'preflop' ? 1 : FEWEST_CHANCES);

export function fitBot(
  sample: FitSample,
  { name, seed, hands }: FitSettings,
  registry: StrategyRegistry,
): Fit {
  if (sample.wanted.frequencyOf('vpip').chances === 0) {
    throw new InputError('there is nothing to fit: the hands have no decision before the flop');
  }
  const imitators = [new Imitator(sample.wanted), new Imitator(sample.others)];
  const dealSeed = derivedSeed(seed, STREAM.fit);
  let dealt = 0;
  const play = (count: number): Habits[] => {
    const bots = imitators.map((imitator) => buildBot(imitator.bot(name), registry));
    const habits = imitators.map(() => new Habits());
    for (const end = dealt + count; dealt < end; dealt++) {
      const { setup, isWanted } = sample.tables[dealt % sample.tables.length];
      const sides = isWanted.map((is) => (is ? 0 : 1));
      const deal = dealCards(dealSeed, dealt, sides.length);
      const { table, winnings } = playHand(
        setup,
        deal,
        sides.map((side) => bots[side]),
      );
      Habits.add(
        table,
        winnings,
        sides.map((side) => habits[side]),
      );
    }
    return habits;
  };

  const checkingHands = Math.round(hands * CHECKING_SHARE);
  for (let round = 0; round < ROUNDS; round++) {
    const gain = Math.min(1, 3 / Math.max(1, round - SEARCH_ROUNDS + 4));
    play(Math.round((hands - checkingHands) / ROUNDS)).forEach((played, side) =>
      imitators[side].turn(played, gain),
    );
  }
  const [fitted] = play(checkingHands);
  return {
    bot: imitators[0].bot(name),
    recorded: sample.wanted.tally.style(),
    fitted: fitted.tally.style(),
    checkingHands,
  };
}
