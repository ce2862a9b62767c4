import { InputError } from '../../problems/diagnostic.ts';
import type { Belief } from '../../strategy/beliefs.ts';
import { externalOf } from '../../strategy/external-program.ts';
import type { Choice, Policy } from '../../strategy/policy.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { sessionPlaceOf } from '../plan/sessions.ts';
import type { Parting } from './parting-finder.ts';
import { namedRecord } from './trial-hands.ts';
import { handIn, type HandAddress, type TrialSource } from './trial.ts';

export interface ExplainedDecision {
  readonly policy: Policy;
  readonly choice: Choice;
  /** Set if the bot learns, and the run let it. */
  readonly remembers?: true;
  readonly beliefs?: readonly Belief[];
}

export interface ExplainedHand {
  readonly record: HandRecord;
  /** The key of the player or point in each position. */
  readonly subjects: readonly string[];
  /** Of the players who have no strategy of ours to look into, such as external bots. */
  readonly externalPositions?: readonly number[];
  /** One for each of the record's actions: all that the bot might have done, and what it did. */
  readonly decisions: readonly ExplainedDecision[];
  /** Where the point asked about first differs from the reference, if that is in this hand. */
  readonly parting?: Parting;
  readonly handsInTournament?: number;
  /** In cash sessions: which one, and which of its hands. Both count from 1. */
  readonly session?: { readonly number: number; readonly hand: number };
}

/**
 * Plays a hand again from its seed; with a point's key, as that point played it. In a run of
 * tournaments, `hand` counts within `tournament`.
 */
export function explainHand(
  match: TrialSource,
  { tournament, hand }: HandAddress,
  subjectKey?: string,
): ExplainedHand {
  const { game, deals, trialsPerDeal, points, standIns, sessionLength } = match.plan;
  if (game.tournament && tournament === undefined) {
    throw new InputError(`this run plays tournaments; say which one hand ${hand} is in`);
  }
  if (!game.tournament && tournament !== undefined) {
    throw new InputError('this run is a cash game, so it has no tournaments');
  }
  const [trial, at] = tournament === undefined ? [hand, 0] : [tournament, hand - 1];
  requireAmong(tournament ? 'tournament' : 'hand', trial, deals * trialsPerDeal, 'this run');

  const decisions: ExplainedDecision[] = [];
  const standIn = standIns.find(({ key }) => key === subjectKey);
  const watched = match.watch(trial - 1, at, standIn, (context, policy, choice, bot) => {
    const remembers = game.sessionHands !== undefined && bot.learnings.length > 0;
    decisions.push({
      policy,
      choice,
      ...(remembers && { remembers, beliefs: bot.beliefs(context) }),
    });
  });
  const { seated, hands } = watched;
  if (tournament) requireAmong('hand', hand, hands.length, `tournament ${tournament}`);
  const point = points.find(({ key }) => key === subjectKey);
  // This also plays the lines that only the luck correction visits, where a bot may have failed.
  // Each point of a session needs all its earlier hands played, so those not asked about are left out.
  const asked = standIns.filter((one) => !sessionLength || !subjectKey || one === standIn);
  const { partings } = match.play(trial - 1, asked);
  const place = sessionPlaceOf(match.plan, trial - 1);
  const parting = point && partings.get(point);
  const subjects = handIn(hands, at).seats.map((seat) => seated[seat]);
  const externalPositions = [...subjects.keys()].filter((one) => externalOf(subjects[one].bot));
  return {
    record: namedRecord(seated, handIn(hands, at)),
    subjects: subjects.map(({ key }) => key),
    ...(externalPositions.length > 0 && { externalPositions }),
    decisions,
    parting: (parting?.handIndex ?? 0) === at ? parting : undefined,
    ...(sessionLength && { session: { number: place.session + 1, hand: place.hand + 1 } }),
    ...(tournament && { handsInTournament: hands.length }),
  };
}

export function requireAmong(noun: string, number: number, count: number, holder: string): void {
  if (Number.isInteger(number) && number >= 1 && number <= count) return;
  throw new InputError(`there is no ${noun} ${number}: ${holder} has ${noun}s 1 to ${count}`);
}
