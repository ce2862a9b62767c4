import {
  trialsOf,
  TUNED,
  type MatchSpec,
  type PanelTable,
  type Player,
} from '../../config/experiment.ts';
import { LIMITS } from '../../config/limits.ts';
import { cashSessionOf } from '../../config/sessions.ts';
import {
  progressOf,
  progressWith,
  type Course,
  type Progress,
} from '../../experiments/course/course.ts';
import type { MatchStage } from '../../experiments/course/match-stage.ts';
import type { Extent } from '../../experiments/course/stage.ts';
import { GauntletRound } from '../../experiments/panel/gauntlet-round.ts';
import { standingIn } from '../../experiments/panel/judge.ts';
import { PanelRound } from '../../experiments/panel/panel-round.ts';
import type { Subject } from '../../experiments/plan/plan.ts';
import { FEWEST_MOVED_DEALS } from '../../experiments/results/player-result.ts';
import { verdictFrom } from '../../experiments/results/point-result.ts';
import type { Delta, SweepResults, Verdict } from '../../experiments/results/results.ts';
import { HANDS_TO_WARN } from '../../experiments/results/warnings.ts';
import { RandomStream } from '../../math/random.ts';
import { sum } from '../../math/sum.ts';
import { STREAM } from '../../play/streams.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { searchedBot, tablesOf, type Search } from './experiment.ts';
import type { SearchResults, SearchRunResults, SearchStep, TableGain } from './results.ts';
import { Spsa, type SearchValues } from './spsa.ts';
import { leaningToWorst } from './table-weights.ts';

/** The budget is cut into equal shares: one for each step, and the rest for the end. */
const STEPS = 24;
const PRUNING_SHARES = 2;
const CONFIRMATION_SHARES = 8;

/** A step moves by its slope in standard errors, and one session gives none. */
const FEWEST_SESSIONS = 2;
const OVERRUN_TO_WARN = 1.1;

/** The found values are the mean over this many last steps. */
const SETTLING_STEPS = 10;

interface SearchRound {
  /** Decides the deals, so no two rounds share any. */
  readonly number: number;
  readonly activity: string;
  /** At each table. */
  readonly hands: number;
  readonly reference: BotSpec;
  readonly challengers: readonly Player[];
  readonly isDetailed?: boolean;
}

/** The stages of a search, and what they have shown. Like `Spsa`, it is part of the run format. */
export class SearchCourse implements Course<MatchSpec, SearchRunResults> {
  readonly #plannedHands: number;
  readonly #search: Search;
  readonly #spsa: Spsa;
  /** The hands of a share at each table. */
  readonly #share: number;
  readonly #start: SearchValues;
  readonly #rounds: PanelRound[] = [];
  readonly #steps: SearchStep[] = [];
  readonly #livePaths = new Set<string>();
  #values: SearchValues;
  /** Of the tables, in what the search climbs. */
  #weights: readonly number[];
  #gauntlet: GauntletRound | undefined;
  /** Of `#values`; it is played only once they are final. */
  #confirmation: PanelRound;

  constructor(search: Search) {
    const [{ parameters }, tables] = [search, tablesOf(search)];
    this.#weights = tables.map(({ weight }) => weight);
    this.#search = search;
    this.#spsa = new Spsa(parameters);
    const shares = STEPS + CONFIRMATION_SHARES + (this.#spsa.sharesBlocks ? PRUNING_SHARES : 0);
    this.#share = wholeDeals(search, search.game.hands / (shares * tables.length));
    this.#plannedHands = this.#share * shares * tables.length;
    this.#start = this.#values = this.#spsa.values;
    this.#confirmation = this.#confirmationRound();
  }

  /** The found bot against the unchanged one, at each table. */
  get tables(): readonly MatchStage[] {
    return [...this.#confirmation.stages, ...(this.#gauntlet?.stages ?? [])];
  }

  get extent(): Extent {
    return { hands: this.#hands, plannedHands: this.#plannedHands };
  }

  get progress(): Progress {
    if (this.#gauntlet?.isDone === false) return progressWith([], [this.#gauntlet.stages]);
    return { ...progressOf(this.#rounds.at(-1)?.stages ?? this.tables), ...this.extent };
  }

  get #hands(): number {
    return sum(this.#rounds.map(({ hands }) => hands));
  }

  get foundBot(): BotSpec {
    const { bot } = this.#search;
    return { ...searchedBot(this.#search, this.#values), name: foundNameOf(bot) };
  }

  /** Its points are hundreds of probes, whose names would mean nothing. */
  culpritOf({ bot }: Subject): string {
    return bot.name;
  }

  *stages(): Generator<MatchStage, undefined> {
    for (let step = 0; step < STEPS; step++) yield* this.#step(step);
    this.#adopt(this.#spsa.settledValues(SETTLING_STEPS));
    if (this.#spsa.sharesBlocks) yield* this.#prune();
    yield* this.#play(this.#confirmation);
    const { gauntlet } = this.#search;
    if (gauntlet === undefined || !(this.#confirmation.deltaOf(0).delta > 0)) return;
    this.#gauntlet = GauntletRound.after(this.#search, gauntlet, {
      key: 'found',
      bot: this.foundBot,
    });
    yield* this.#gauntlet.stages;
  }

  results(): SearchRunResults {
    const { game, parameters } = this.#search;
    const tried = this.#steps.at(-1)?.hands ?? 0;
    const dead = parameters.filter(
      ({ path }) => tried >= HANDS_TO_WARN && !this.#livePaths.has(path),
    );
    const warnings = dead.map(
      ({ path }) => `Moving ${path} changed no decision in ${tried} ${trialsOf(game)}.`,
    );
    if (cashSessionOf(game) && this.#plannedHands > OVERRUN_TO_WARN * game.hands) {
      warnings.push(
        `Every step needs whole sessions, and ${FEWEST_SESSIONS} or more, so the search plays ` +
          `${this.#plannedHands} hands in place of ${game.hands}. Shorter sessions need fewer` +
          (game.duplicate ? ', and so does duplicate = false.' : '.'),
      );
    }
    const gauntlet = this.#gauntlet?.findings();
    const shown = this.tables[0].results() as SweepResults;
    return {
      ...shown,
      ...this.extent,
      seed: game.seed,
      warnings,
      search: this.#summary(),
      ...(gauntlet && { gauntlet }),
    };
  }

  *#step(step: number): Generator<MatchStage, undefined> {
    const { bot, game } = this.#search;
    const blocks = this.#spsa.drawBlocks(new RandomStream(game.seed, STREAM.searchProbes, step));
    const probes = blocks.flatMap((block) => block.probes.map(this.#probeAt));
    const round = this.#roundOf({
      number: step,
      activity: `Searching, step ${step + 1} of ${STEPS}`,
      hands: this.#share,
      reference: this.foundBot,
      challengers: [...probes, { name: bot.name, bot }],
    });
    yield* this.#play(round);

    const gain = reversed(round.deltaOf(probes.length));
    this.#steps.push({ hands: this.#hands, values: this.#values, ...gain });
    if (this.#search.objective === 'worst') {
      const gains = round.deltasOf(probes.length).map((loss) => ({ ...loss, mean: -loss.mean }));
      this.#weights = leaningToWorst(this.#weights, gains);
    }
    const scoreOf = (probe: number): Delta => round.deltaOf(probe, this.#weights);
    blocks.forEach((block, index) => {
      const [forward, backward] = [2 * index, 2 * index + 1];
      this.#spsa.learn(block, scoreOf(forward), scoreOf(backward));
      if (round.changesOf(forward).changedHands + round.changesOf(backward).changedHands > 0) {
        for (const { axis } of block.members) this.#livePaths.add(axis.path);
      }
    });
    this.#adopt(this.#spsa.values);
  }

  /** Puts back each parameter that makes no difference, and has only moved along with its blocks. */
  *#prune(): Generator<MatchStage, undefined> {
    const starts = Object.entries(this.#start);
    const round = this.#roundOf({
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

  *#play(round: PanelRound): Generator<MatchStage, undefined> {
    this.#rounds.push(round);
    yield* round.stages;
  }

  #adopt(values: SearchValues): void {
    this.#values = values;
    this.#confirmation = this.#confirmationRound();
  }

  #confirmationRound(): PanelRound {
    const { foundBot } = this;
    return this.#roundOf({
      number: STEPS + 1,
      activity: 'Confirming the found bot on fresh deals',
      hands: this.#share * CONFIRMATION_SHARES,
      reference: this.#search.bot,
      challengers: [{ name: foundBot.name, bot: foundBot }],
      isDetailed: true,
    });
  }

  #roundOf({
    number,
    activity,
    hands,
    reference,
    challengers,
    isDetailed,
  }: SearchRound): PanelRound {
    const search = this.#search;
    return new PanelRound({
      name: search.name,
      tables: tablesOf(search),
      game: { ...search.game, hands },
      key: `search.${number}`,
      seedKeys: [STREAM.searchDeals, number],
      activity: () => activity,
      bot: reference,
      points: { challengers, parameters: [] },
      isBrief: !isDetailed,
    });
  }

  readonly #probeAt = (values: SearchValues): Player => ({
    name: `${this.#search.bot.name} (probe)`,
    bot: searchedBot(this.#search, values),
  });

  #summary(): SearchResults {
    const { method, parameters, panel, objective } = this.#search;
    const round = this.#confirmation;
    const summary = {
      method,
      ...(objective && { objective }),
      parameters: parameters.map((one) => ({ ...one, value: this.#values[one.path] })),
      steps: [...this.#steps],
      plannedSteps: STEPS,
    };
    if (round.stages.some(({ isDone }) => !isDone)) return summary;

    const { changedHands, movedDeals } = round.changesOf(0);
    const gain = round.deltaOf(0);
    const doubtful: Verdict = changedHands === 0 ? 'identical' : 'unclear';
    const verdict = movedDeals < FEWEST_MOVED_DEALS ? doubtful : verdictFrom(gain.deltaCi95);
    const gains = round.stages.map((stage, at) => tableGain(round.tables[at], stage));
    const confirmation = { hands: round.hands, ...gain, changedHands, verdict, tables: gains };
    const standing = panel || objective ? standingIn(round) : undefined;
    return { ...summary, confirmation, ...(standing && { standing }) };
  }
}

/** Rounds up to a number of hands that makes whole deals at every table, or enough whole sessions. */
function wholeDeals(search: Search, hands: number): number {
  const sizes = tablesOf(search).map(({ game }) =>
    search.game.duplicate ? game.stacks.length : 1,
  );
  const fits = (count: number): boolean => sizes.every((size) => count % size === 0);
  const length = cashSessionOf(search.game);
  const fewest = length ? FEWEST_SESSIONS * Math.max(...sizes) : 0;
  let rounded = Math.max(fewest, Math.ceil(hands / (length ?? 1)));
  while (!fits(rounded)) rounded++;
  return rounded * (length ?? 1);
}

/** It stays a valid name, however often a found bot is searched again. */
function foundNameOf({ name }: BotSpec): string {
  const suffix = ' (tuned)';
  return [...name].slice(0, (LIMITS.nameLength - suffix.length) / 2).join('') + suffix;
}

function reversed({ delta, deltaStdErr, deltaCi95: [low, high] }: Delta): Delta {
  return { delta: 0 - delta, deltaStdErr, deltaCi95: [0 - high, 0 - low] };
}

function tableGain({ lineup }: PanelTable, stage: MatchStage): TableGain {
  const { hands, points } = stage.results() as SweepResults;
  const [{ delta, deltaStdErr, deltaCi95, changedHands }] = points;
  const opponents = lineup.flatMap((seat) => (seat === TUNED ? [] : seat.name));
  return { opponents, hands, delta, deltaStdErr, deltaCi95, changedHands };
}
