import { GAME_KEYS } from '../../config/experiment-keys.ts';
import type { Game, MatchSpec, Player } from '../../config/experiment.ts';
import { LIMITS } from '../../config/limits.ts';
import { claimDistinctName } from '../../config/read/distinct-name.ts';
import { USUAL_SEATS } from '../../config/read/read-lineup.ts';
import { gameWithSessions, type SessionWish } from '../../config/sessions.ts';
import { usualGame } from '../../config/usual-game.ts';
import { formatBot } from '../../config/write/write-config.ts';
import { commonResultsOf, fixedCourse, type Course } from '../../experiments/course/course.ts';
import { MatchStage } from '../../experiments/course/match-stage.ts';
import { judgedRate } from '../../experiments/panel/judge.ts';
import type { PanelFigures } from '../../experiments/panel/standing.ts';
import { withTwoSessions } from '../../experiments/plan/plan.ts';
import {
  rateOf,
  type CommonResults,
  type PlayerResult,
  type Verdict,
} from '../../experiments/results/results.ts';
import { playerWarnings } from '../../experiments/results/warnings.ts';
import type { Interval } from '../../math/estimate.ts';
import { derivedSeed, STREAM } from '../../play/streams.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { checkWholeNumber } from '../../problems/whole-number.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import { MAX_SEATS, MIN_SEATS } from '../../table/hand-setup.ts';
import type { Kind } from '../kind.ts';

/** Any number of bots take turns at one table, and each pair also has a table to itself. */
export interface League {
  readonly kind: 'league';
  readonly name: string;
  /** With the hands for each bot at the shared table. It plays about as many again in pairs. */
  readonly game: Game;
  readonly players: readonly Player[];
}

export interface LeagueResults extends CommonResults {
  readonly kind: 'league';
  readonly seats: number;
  /** At the shared table, in the order given. `rank` goes by the estimate, and equal ones share it. */
  readonly players: readonly (PlayerResult & { readonly rank: number })[];
  /** What the row's bot wins from the column's; null against itself. */
  readonly matrix: readonly (readonly (PairResult | null)[])[];
}

export interface PairResult extends PanelFigures {
  /** Among the run's tables, counting from 0. */
  readonly table: number;
}

export const LEAGUE: Kind<League, MatchSpec, LeagueResults> = {
  course: leagueCourse,
  players: ({ players }) => players,
  configFiles: ({ players }) =>
    players.map(({ bot }, at) => ({ path: leagueFileOf(at), text: formatBot(bot) })),
};

export const leagueFileOf = (player: number): string => `bots/${player + 1}.toml`;

export interface LeagueSettings {
  /** By default one for each bot, and at most six. */
  readonly seats?: number;
  readonly stackBb?: number;
  /** 0 for no sessions. By default 1,000 if a bot learns. */
  readonly sessionHands?: number;
}

/** Throws an InputError if there are too few or too many bots, or a setting is out of bounds. */
export function leagueOf(
  bots: readonly BotSpec[],
  settings: LeagueSettings,
  strategies?: SessionWish['strategies'],
): League {
  const { seats = Math.min(bots.length, USUAL_SEATS), stackBb = 100, sessionHands } = settings;
  if (bots.length < 2 || bots.length > LIMITS.leagueBots) {
    throw new InputError(`a league takes 2 to ${LIMITS.leagueBots} bots, not ${bots.length}`);
  }
  const bigBlind = GAME_KEYS.big_blind.default;
  checkWholeNumber('seats', seats, MIN_SEATS, MAX_SEATS);
  checkWholeNumber('stackBb', stackBb, 2, LIMITS.chips / bigBlind);
  const game = usualGame(seats, { stacks: Array<number>(seats).fill(stackBb * bigBlind) });
  const names = new Set<string>();
  return {
    kind: 'league',
    name: `League of ${bots.length} bots`,
    game: gameWithSessions(game, bots, { sessionHands, strategies }),
    players: bots.map((bot) => ({ name: claimDistinctName(bot.name, names), bot })),
  };
}

function leagueCourse(league: League): Course<MatchSpec, LeagueResults> {
  const { name, game, players } = league;
  const seats = game.stacks.length;
  const stageOf = (
    key: string,
    activity: string,
    seated: readonly Player[],
    own: Game,
  ): MatchStage => {
    // All take as many places, and those that do not fit at the table sit out in turn.
    const count = Math.ceil(seats / seated.length);
    const rows = seated.map((one) => ({ ...one, count }));
    const spec = withTwoSessions({ kind: 'simulation', name, game: own, players: rows });
    return new MatchStage(key, activity, spec);
  };
  const shared = stageOf('main', 'Playing all together', players, game);
  const pairs = players.flatMap((one, row) =>
    players.slice(0, row).map((other, column) => {
      const seed = derivedSeed(game.seed, STREAM.leaguePairs, row, column);
      const own = { ...game, seed, hands: Math.ceil(game.hands / (players.length - 1)) };
      return stageOf(
        `pair.${row}.${column}`,
        `${one.name} against ${other.name}`,
        [one, other],
        own,
      );
    }),
  );
  const stages = [shared, ...pairs];

  return fixedCourse(stages, game, () => {
    const together = shared.results();
    const rows = together.players;
    const common = commonResultsOf(league, stages);
    const judged = pairs.map((stage) => judgedRate(stage, pairs.length));
    const cellAt = (row: number, column: number): PairResult | null => {
      if (row <= column) return row === column ? null : mirrored(cellAt(column, row) as PairResult);
      const pair = (row * (row - 1)) / 2 + column;
      return { ...judged[pair], table: 1 + pair };
    };
    return {
      kind: 'league',
      ...common,
      warnings: [...common.warnings, ...playerWarnings(league, rows, together)],
      seats,
      players: rows.map((one) => ({
        ...one,
        rank: 1 + rows.filter((other) => rateOf(other) > rateOf(one)).length,
      })),
      matrix: players.map((_, row) => players.map((_, column) => cellAt(row, column))),
    };
  });
}

/** With no rake, what one of a pair wins the other loses. */
function mirrored(pair: PairResult): PairResult {
  const flipped = ([low, high]: Interval): Interval => [0 - high, 0 - low];
  const opposite: Partial<Record<Verdict, Verdict>> = { better: 'worse', worse: 'better' };
  const { ci95, jointCi95, verdict } = pair;
  return {
    ...pair,
    bbPer100: 0 - rateOf(pair),
    ci95: flipped(ci95),
    jointCi95: flipped(jointCi95),
    verdict: opposite[verdict] ?? verdict,
  };
}
