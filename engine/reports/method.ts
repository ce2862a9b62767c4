import type { Game, MatchSpec } from '../config/experiment.ts';
import { describeSessions } from '../config/seating-words.ts';
import { cashSessionOf } from '../config/sessions.ts';
import type { CommonResults } from '../experiments/results/results.ts';
import type { BlindLevel } from '../table/tournament-rules.ts';
import { formatCount } from './numbers.ts';
import { unitsOf } from './units.ts';

export interface MethodParts {
  /** How much was played, as a sentence without its full stop. */
  readonly length: string;
  /** What only this kind of run does. */
  readonly own?: readonly string[];
  /** In place of the description of the one game. */
  readonly games?: string;
}

/** How the figures of a run of matches came about, a sentence or two each. */
export function matchMethodOf(
  { game, stop }: Pick<MatchSpec, 'game' | 'stop'>,
  results: CommonResults,
  { length, own = [], games = describeGame(game) }: MethodParts,
): string[] {
  const { rates, luck, duplicate, single } = game.tournament ? TOURNAMENT_METHOD : CASH_METHOD;
  return [
    `${length}. ${cashSessionOf(game) ? sessionMethodOf(game) : game.duplicate ? duplicate : single}`,
    game.tournament &&
      game.sessionHands !== undefined &&
      `Bots had ${describeSessions(game)} tournament, starting empty.`,
    games,
    cashSessionOf(game) ? SESSION_RATES : rates,
    game.luckCorrection && (results.external ? EXTERNAL_LUCK : luck),
    game.luckCorrection && game.luckMethod === 'thorough' && THOROUGH_LUCK,
    ...own,
    results.external && EXTERNAL_METHOD,
    (stop?.sequential === true || results.extended) && SEQUENTIAL_METHOD,
    stopNoteOf(results),
    reproducibilityNoteOf(results),
  ].filter((sentence) => typeof sentence === 'string');
}

/** `6,000 hands` */
export const lengthOf = (results: CommonResults): string =>
  `${formatCount(results.hands)} ${unitsOf(results).trials}`;

/** `1,000 deals`, or `12 sessions` */
export const observationsOf = ({ deals, sessionHands }: CommonResults): string =>
  `${formatCount(deals)} ${sessionHands ? 'sessions' : 'deals'}`;

/** The flag that makes a command play as much as an unfinished run has. */
export function lengthFlagOf(results: CommonResults): string[] {
  const { hands, plannedHands } = results;
  return hands < plannedHands ? [`--${unitsOf(results).trials}`, String(Math.max(1, hands))] : [];
}

export function stopNoteOf({ stopped }: CommonResults): string | undefined {
  if (stopped === undefined) return undefined;
  const reason = stopped === 'precision' ? 'reached its target precision' : 'had a verdict';
  return `The run stopped early, because it ${reason}.`;
}

export function reproducibilityNoteOf({
  reproducible,
  external,
  unsteadyTypes,
}: CommonResults): string | undefined {
  // An unsteady strategy has a warning of its own.
  if (reproducible || unsteadyTypes) return undefined;
  return external
    ? "An external bot's policy is unknown: only the luck of the board can be corrected, hands count " +
        'as changed where their actions differ, and playing this run again may give other results.'
    : 'This run is not reproducible: a bot has sweep_mode = false, so its mixed decisions drew on entropy.';
}

const THOROUGH_LUCK =
  'The correction was the thorough one, which plays pots on with more sets of cards and, in shuffled ' +
  'duplicate deals, with the players in other orders.';

const EXTERNAL_LUCK =
  'Rates are corrected for the luck of the board, without bias: all-ins count at their expected ' +
  'value, and the effect of each board card on the pot is subtracted. "Variance cut" is how many ' +
  'times more hands plain play would have needed.';

const EXTERNAL_METHOD =
  'External bots played over the ACPC protocol, and no process saw a deal twice. A time-out, crash ' +
  'or bad message forfeits the hand, and an illegal action becomes the nearest legal one; any that ' +
  'happened are counted beside the verdict.';

const CASH_RATES =
  'Rates are in big blinds per 100 hands (bb/100) for one seat. Every ± and every range is a 95% ' +
  'interval. Raw rates are plain chips';
const SESSION_RATES = `${CASH_RATES}.`;

function sessionMethodOf(game: Game): string {
  const rotations = game.duplicate
    ? ' was replayed with the players rotated through every seat, each time with memories of its own, and'
    : '';
  return (
    `The players kept their seats for ${describeSessions(game)}, and began each with an empty memory. ` +
    `A session${rotations} counts as one observation.`
  );
}

const CASH_METHOD = {
  duplicate:
    'Each deal was replayed with the players rotated through every position, and counts as one observation.',
  single: 'Every hand had cards of its own.',
  rates: `${CASH_RATES}, with the interval that independent hands would give.`,
  luck:
    'Rates are corrected for luck, without bias: all-ins count at their expected value, the effect of ' +
    'each board card on the pot is subtracted, and mixed decisions and large pots are averaged over ' +
    'their alternatives. "Variance cut" is how many times more hands plain play would have needed.',
};

const TOURNAMENT_METHOD: typeof CASH_METHOD = {
  duplicate:
    'A deal is the cards of a whole tournament. Each was replayed with the players rotated through ' +
    'every seat, and counts as one observation.',
  single: 'Every tournament had cards of its own.',
  rates:
    'Rates are the return on buy-ins (ROI) in percent, for one seat and with no fee. Every ± and ' +
    'every range is a 95% interval. Raw rates are the prizes as paid, with the interval that ' +
    'independent tournaments would give.',
  luck:
    'ROI and prize share are corrected for all-in luck, without bias: what the board brought after ' +
    'the betting was over, against other boards and valued by ICM, is subtracted. Other luck and ' +
    'the finishing places are not corrected. "Variance cut" is how many times more tournaments ' +
    'plain play would have needed.',
};

const SEQUENTIAL_METHOD =
  'Intervals of win rates and deltas are confidence sequences, which hold whenever the run stops.';

function describeLevel({ smallBlind, bigBlind, ante, bigBlindAnte, hands }: BlindLevel): string {
  const antes = [ante && ` ante ${ante}`, bigBlindAnte && ` big-blind ante ${bigBlindAnte}`];
  return `${smallBlind}/${bigBlind}${antes.filter(Boolean).join('')} (${hands})`;
}

export function describeGame(game: Game): string {
  if (game.tournament) {
    const { payouts, levels } = game.tournament;
    return (
      `No-limit hold'em tournaments: ${game.stacks.length} players, stacks of ${game.stacks[0]}, ` +
      `prizes of ${payouts.join('/')}. The levels, each with its length in hands, are ` +
      `${levels.map(describeLevel).join(', ')}; then the stakes keep doubling.` +
      (game.tournament.hasDeadButton ? ' The button may be dead.' : '')
    );
  }
  const { stacks, smallBlind, bigBlind, ante, bigBlindAnte, straddle, rakePercent, rakeCap } = game;
  const parts = [
    `${stacks.length} seats`,
    `blinds ${smallBlind}/${bigBlind}`,
    ante > 0 && `ante ${ante}`,
    bigBlindAnte > 0 && `big-blind ante ${bigBlindAnte}`,
    straddle > 0 && `straddle ${straddle}`,
    rakePercent > 0 && `rake ${rakePercent}%${rakeCap > 0 ? ` up to ${rakeCap}` : ''}`,
    `stacks of ${new Set(stacks).size === 1 ? stacks[0] : stacks.join('/')} restored each hand`,
  ];
  return `No-limit hold'em: ${parts.filter(Boolean).join(', ')}.`;
}

/** `{ seed: 7 }` as `--seed 7`. */
export const flagsOf = (values: Readonly<Record<string, string | number>>): string[] =>
  Object.entries(values).flatMap(([flag, value]) => [`--${flag}`, String(value)]);

export const sessionFlagOf = ({ sessionHands = 0, isDeniedSessions }: Game): string[] =>
  sessionHands > 0 || isDeniedSessions ? flagsOf({ 'session-hands': sessionHands }) : [];
