import {
  type Player,
  type SearchSweep,
  type SearchTable,
  trialsOf,
  TUNED,
} from '../../config/experiment.ts';
import { LIMITS } from '../../config/limits.ts';
import { RandomStream } from '../../math/random.ts';
import { sum } from '../../math/sum.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { HANDS_TO_WARN } from '../../experiments/results/dead-values.ts';
import { FEWEST_MOVED_DEALS } from '../../experiments/results/player-result.ts';
import { verdictFrom } from '../../experiments/results/point-result.ts';
import { botAt } from '../../experiments/plan/points.ts';
import type { Delta, SweepResults, Verdict } from '../../experiments/results/results.ts';
import type { Stage } from '../../experiments/course/stage.ts';
import { STREAM } from '../../play/streams.ts';
import type { SearchResults, SearchStep, TableGain } from './results.ts';
import { Round } from './round.ts';
import { Spsa, type SearchValues } from './spsa.ts';

/** The budget is cut into equal shares: one for each step, and the rest for the end. */
const STEPS = 24;
const PRUNING_SHARES = 2;
const CONFIRMATION_SHARES = 8;

/** The found values are the mean over this many last steps. */
const SETTLING_STEPS = 10;

/** The stages of a search, and what they have shown. Like `Spsa`, it is part of the run format. */
export class SearchCourse {
  readonly plannedHands: number;
  readonly #sweep: SearchSweep;
  readonly #spsa: Spsa;
  /** The hands of a share at each table. */
  readonly #share: number;
  readonly #start: SearchValues;
  readonly #rounds: Round[] = [];
  readonly #steps: SearchStep[] = [];
  readonly #livePaths = new Set<string>();
  #values: SearchValues;
  /** Of `#values`; it is played only once they are final. */
  #confirmation: Round;

  constructor(sweep: SearchSweep) {
    const { parameters, tables } = sweep.search;
    this.#sweep = sweep;
    this.#spsa = new Spsa(parameters);
    const shares = STEPS + CONFIRMATION_SHARES + (this.#spsa.sharesBlocks ? PRUNING_SHARES : 0);
    this.#share = wholeDeals(sweep, sweep.game.hands / (shares * tables.length));
    this.plannedHands = this.#share * shares * tables.length;
    this.#start = this.#values = this.#spsa.values;
    this.#confirmation = this.#confirmationRound();
  }

  /** The found bot against the unchanged one, at the first table. */
  get shown(): Stage {
    return this.#confirmation.stages[0];
  }

  get hands(): number {
    return sum(this.#rounds.map(({ hands }) => hands));
  }

  get foundBot(): BotSpec {
    const { bot } = this.#sweep;
    return { ...botAt(this.#sweep, this.#values), name: foundNameOf(bot) };
  }

  /** Resumed each time that the stage before is done. */
  *stages(): Generator<Stage, undefined> {
    for (let step = 0; step < STEPS; step++) yield* this.#step(step);
    this.#adopt(this.#spsa.settledValues(SETTLING_STEPS));
    if (this.#spsa.sharesBlocks) yield* this.#prune();
    yield* this.#play(this.#confirmation);
  }

  results(): SweepResults {
    const { hands, plannedHands } = this;
    const { game, search } = this.#sweep;
    const tried = this.#steps.at(-1)?.hands ?? 0;
    const dead = search.parameters.filter(
      ({ path }) => tried >= HANDS_TO_WARN && !this.#livePaths.has(path),
    );
    const warnings = dead.map(
      ({ path }) => `Moving ${path} changed no decision in ${tried} ${trialsOf(game)}.`,
    );
    const shown = this.shown.results() as SweepResults;
    return { ...shown, hands, plannedHands, seed: game.seed, warnings, search: this.#summary() };
  }

  *#step(step: number): Generator<Stage, undefined> {
    const { bot, game } = this.#sweep;
    const blocks = this.#spsa.drawBlocks(new RandomStream(game.seed, STREAM.searchProbes, step));
    const probes = blocks.flatMap((block) => block.probes.map(this.#probeAt));
    const round = new Round(this.#sweep, {
      number: step,
      activity: `Searching, step ${step + 1} of ${STEPS}`,
      hands: this.#share,
      reference: this.foundBot,
      challengers: [...probes, { name: bot.name, bot }],
    });
    yield* this.#play(round);

    const gain = reversed(round.deltaOf(probes.length));
    this.#steps.push({ hands: this.hands, values: this.#values, ...gain });
    blocks.forEach((block, index) => {
      const [forward, backward] = [2 * index, 2 * index + 1];
      this.#spsa.learn(block, round.deltaOf(forward), round.deltaOf(backward));
      if (round.changesOf(forward).changedHands + round.changesOf(backward).changedHands > 0) {
        for (const { axis } of block.members) this.#livePaths.add(axis.path);
      }
    });
    this.#adopt(this.#spsa.values);
  }

  /** Puts back each parameter that makes no difference, and has only moved along with its blocks. */
  *#prune(): Generator<Stage, undefined> {
    const starts = Object.entries(this.#start);
    const round = new Round(this.#sweep, {
      number: STEPS,
      activity: 'Looking for moves that change nothing',
      hands: this.#share * PRUNING_SHARES,
      reference: this.foundBot,
      challengers: starts.map(([path, start]) => this.#probeAt({ ...this.#values, [path]: start })),
    });
    yield* this.#play(round);
    const idle = starts.filter((_, index) => round.changesOf(index).changedHands === 0);
    this.#adopt({ ...this.#values, ...Object.fromEntries(idle) });
  }

  *#play(round: Round): Generator<Stage, undefined> {
    this.#rounds.push(round);
    yield* round.stages;
  }

  #adopt(values: SearchValues): void {
    this.#values = values;
    this.#confirmation = this.#confirmationRound();
  }

  #confirmationRound(): Round {
    const { foundBot } = this;
    return new Round(this.#sweep, {
      number: STEPS + 1,
      activity: 'Confirming the found bot on fresh deals',
      hands: this.#share * CONFIRMATION_SHARES,
      reference: this.#sweep.bot,
      challengers: [{ name: foundBot.name, bot: foundBot }],
      isDetailed: true,
    });
  }

  readonly #probeAt = (values: SearchValues): Player => ({
    name: `${this.#sweep.bot.name} (probe)`,
    bot: botAt(this.#sweep, values),
  });

  #summary(): SearchResults {
    const { method, parameters, tables } = this.#sweep.search;
    const round = this.#confirmation;
    const summary = {
      method,
      parameters: parameters.map((one) => ({ ...one, value: this.#values[one.path] })),
      steps: [...this.#steps],
      plannedSteps: STEPS,
    };
    if (round.stages.some(({ isDone }) => !isDone)) return summary;

    const { changedHands, movedDeals } = round.changesOf(0);
    const gain = round.deltaOf(0);
    const doubtful: Verdict = changedHands === 0 ? 'identical' : 'unclear';
    const verdict = movedDeals < FEWEST_MOVED_DEALS ? doubtful : verdictFrom(gain.deltaCi95);
    const gains = round.stages.map((stage, at) => tableGain(tables[at], stage));
    const confirmation = { hands: round.hands, ...gain, changedHands, verdict, tables: gains };
    return { ...summary, confirmation };
  }
}

/** Rounds up to a number of hands that makes whole deals at every table. */
function wholeDeals({ game, search }: SearchSweep, hands: number): number {
  const sizes = search.tables.map(({ stacks }) => (game.duplicate ? stacks.length : 1));
  const fits = (count: number): boolean => sizes.every((size) => count % size === 0);
  let rounded = Math.ceil(hands);
  while (!fits(rounded)) rounded++;
  return rounded;
}

/** It stays a valid name, however often a found bot is searched again. */
function foundNameOf({ name }: BotSpec): string {
  const suffix = ' (tuned)';
  return [...name].slice(0, (LIMITS.nameLength - suffix.length) / 2).join('') + suffix;
}

function reversed({ delta, deltaStdErr, deltaCi95: [low, high] }: Delta): Delta {
  return { delta: 0 - delta, deltaStdErr, deltaCi95: [0 - high, 0 - low] };
}

function tableGain({ lineup }: SearchTable, stage: Stage): TableGain {
  const { hands, points } = stage.results() as SweepResults;
  const [{ delta, deltaStdErr, deltaCi95, changedHands }] = points;
  const opponents = lineup.flatMap((seat) => (seat === TUNED ? [] : seat.name));
  return { opponents, hands, delta, deltaStdErr, deltaCi95, changedHands };
}
