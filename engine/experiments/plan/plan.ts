import {
  type MatchSpec,
  type Game,
  type Player,
  type Sweep,
  TUNED,
} from '../../config/experiment.ts';
import { cashSessionOf } from '../../config/sessions.ts';
import type { BotSpec } from '../../strategy/bot-spec.ts';
import {
  botAt,
  CHALLENGER_PATH,
  describePoint,
  nearestToOwn,
  pointsOf,
  type PointValues,
} from './points.ts';

/** A bot whose results are tallied. */
export interface Subject {
  /** Names its sums in the run's log. */
  readonly key: string;
  readonly name: string;
  readonly bot: BotSpec;
  /** How many places it takes in the circle. */
  readonly seats: number;
}

export interface Point extends Subject {
  readonly values: PointValues;
}

/** Who plays and in what units, worked out from an experiment. */
export interface Plan {
  readonly game: Game;
  readonly players: readonly Subject[];
  readonly points: readonly Point[];
  /** What each point's delta is measured from. */
  readonly reference?: Subject;
  /**
   * The subjects that take turns around the table: one for each seat, or more in a large round
   * robin.
   */
  readonly circle: readonly Subject[];
  /** The points that are not in the circle, and take the reference's seats one at a time. */
  readonly standIns: readonly Point[];
  /** Whether intervals must hold at every look, because the run's length follows what they show. */
  readonly isSequential: boolean;
  /** The hands of a cash session. With this, a deal is the cards of a whole session. */
  readonly sessionLength: number | undefined;
  /** The trials that follow each other with the players moved on by one place. */
  readonly rotations: number;
  /** Trials, here and below: a deal of tournaments is one tournament's cards, with its rotations. */
  readonly trialsPerDeal: number;
  /** How many of a deal's hands a place in the circle is seated for. */
  readonly seatedTrialsPerDeal: number;
  readonly deals: number;
}

/** What every entrant puts into the prize pool, in the unit of a tournament's winnings. */
export const BUY_IN = 10_000;

/** Consecutive deals: the unit of work, and of the run's log. */
export interface DealRange {
  readonly firstDeal: number;
  readonly deals: number;
}

type Cast = Pick<Plan, 'players' | 'points' | 'reference' | 'circle'>;

export function planOf(experiment: MatchSpec): Plan {
  const { game } = experiment;
  const cast = castOf(experiment);
  const seats = game.stacks.length;
  // When some must sit out, only a whole turn of the circle treats all alike.
  const rotations = game.duplicate || cast.circle.length > seats ? cast.circle.length : 1;
  const sessionLength = cashSessionOf(game);
  const trialsPerDeal = rotations * (sessionLength ?? 1);
  const seatedTrialsPerDeal = Math.min(rotations, seats) * (sessionLength ?? 1);
  const deals = Math.ceil(game.hands / seatedTrialsPerDeal);
  const standIns = cast.circle.includes(cast.points[0]) ? [] : cast.points;
  const isSequential = experiment.stop?.sequential === true || game.isExtended === true;
  const lengths = { sessionLength, rotations, trialsPerDeal, seatedTrialsPerDeal, deals };
  return { game, ...cast, standIns, isSequential, ...lengths };
}

/** For one of several tables: with a single session it would have no interval, and so no verdict. */
export function withTwoSessions<Spec extends MatchSpec>(spec: Spec): Spec {
  if (cashSessionOf(spec.game) === undefined) return spec;
  const hands = Math.max(spec.game.hands, 2 * planOf(spec).seatedTrialsPerDeal);
  return { ...spec, game: { ...spec.game, hands } };
}

/** Which of the seed's cards a trial gets. The rotations of a duplicate deal get the same. */
export function cardsIndexOf({ game, rotations }: Plan, trial: number): number {
  return game.duplicate ? Math.floor(trial / rotations) : trial;
}

/** Whether two subjects are the same bot, whatever they are called. */
export function playAlike(one: Subject, other: Subject | undefined): boolean {
  const playOf = (bot?: BotSpec): string => JSON.stringify([bot?.voting, bot?.strategies]);
  return playOf(one.bot) === playOf(other?.bot);
}

function castOf(experiment: MatchSpec): Cast {
  if (experiment.kind === 'sweep') {
    return experiment.mode === 'vs_baseline' ? versusBaseline(experiment) : roundRobin(experiment);
  }
  const players = experiment.players.map(({ name, bot, count }, row) => ({
    key: `player.${row}`,
    name,
    bot,
    seats: count,
  }));
  return { players, points: [], circle: players.flatMap(placesOf) };
}

function versusBaseline(sweep: Sweep): Cast {
  const { players, circle } = groupLineup(sweep);
  const reference = circle[sweep.lineup.indexOf(TUNED)];
  return { players, circle, reference, points: subjectsAtPoints(sweep, () => reference.seats) };
}

function roundRobin(sweep: Sweep): Cast {
  const fillers = groupLineup(sweep);
  const openSeats = sweep.game.stacks.length - fillers.circle.length;
  const points = subjectsAtPoints(sweep, (count) => Math.ceil(openSeats / count));
  return {
    players: fillers.players,
    points,
    reference: points[nearestToOwn(sweep.parameters)],
    circle: [...points.flatMap(placesOf), ...fillers.circle],
  };
}

/** Seats that hold the same player share one row of results. */
function groupLineup({ lineup, bot }: Sweep): Pick<Cast, 'players' | 'circle'> {
  const identities = lineup.map((seat) => JSON.stringify(seat));
  const distinct = [...new Set(identities)];
  const players = distinct.map((identity, row): Subject => {
    const seat = lineup[identities.indexOf(identity)];
    const player: Player = seat === TUNED ? { name: `${bot.name} (unchanged)`, bot } : seat;
    const seats = identities.filter((other) => other === identity).length;
    return { key: `player.${row}`, name: player.name, bot: player.bot, seats };
  });
  return { players, circle: identities.map((identity) => players[distinct.indexOf(identity)]) };
}

function subjectsAtPoints(sweep: Sweep, seatsEach: (points: number) => number): Point[] {
  const points =
    sweep.challengers.length > 0
      ? sweep.challengers.map((one) => ({ ...one, values: { [CHALLENGER_PATH]: one.name } }))
      : pointsOf(sweep.parameters).map((values) => ({
          name: describePoint(values),
          bot: botAt(sweep, values),
          values,
        }));
  const seats = seatsEach(points.length);
  return points.map((point, index) => ({ key: `point.${index}`, seats, ...point }));
}

function placesOf(subject: Subject): Subject[] {
  return Array.from({ length: subject.seats }, () => subject);
}
