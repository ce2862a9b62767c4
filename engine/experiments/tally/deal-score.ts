import { zeros } from '../../math/lists.ts';
import type { PlayedHand } from '../../play/play-hand.ts';
import { countStyle, noStyleCounts, type StyleCounts } from '../../stats/play-style.ts';
import type { Subject } from '../plan/plan.ts';
import { handIn, type Outcome } from '../trials/trial.ts';

/** How one subject fared over the trials of one deal. */
export class DealScore {
  won = 0;
  rawWon = 0;
  /** Plain winnings a seat, for each trial that it sat in. */
  readonly rawByHand: number[] = [];
  readonly wonByPosition: number[];
  readonly handsByPosition: number[];
  /** One for each of its seats in each tournament. */
  readonly places: number[] = [];
  readonly style: StyleCounts = noStyleCounts();
  /** One for each decision. */
  readonly rules: string[] = [];
  clamped = 0;

  constructor(seats: number) {
    this.wonByPosition = zeros(seats);
    this.handsByPosition = zeros(seats);
  }

  /** Adds all that a session of cash hands is one observation of. */
  include(hand: DealScore): void {
    this.won += hand.won;
    this.rawWon += hand.rawWon;
    addTo(this.wonByPosition, hand.wonByPosition);
    addTo(this.handsByPosition, hand.handsByPosition);
    addTo(this.style, hand.style);
  }
}

function addTo(totals: number[], more: readonly number[]): void {
  for (let at = 0; at < totals.length; at++) totals[at] += more[at];
}

/** Credits a trial to the score in each seat. Seats may share a score, or have none. */
export function scoreTrial(
  { hands, winnings, credited, places }: Outcome,
  scoreAt: readonly (DealScore | undefined)[],
): void {
  let counted = 0;
  for (let position = 0; position < scoreAt.length; position++) {
    const score = scoreAt[position];
    if (score === undefined) continue;
    score.won += credited[position];
    score.rawWon += winnings[position];
    score.wonByPosition[position] += credited[position];
    score.handsByPosition[position]++;
    if (places) score.places.push(places[position]);
    if ((counted & (1 << position)) === 0) counted |= addMean(score, winnings, scoreAt, position);
  }
  for (let at = 0; at < hands.length; at++) {
    const { played, seats } = handIn(hands, at);
    countPlay(played, places ? seats.map((seat) => scoreAt[seat]) : scoreAt);
  }
}

/** Notes the score's winnings a seat, from its first seat on, and returns its seats as bits. */
function addMean(
  score: DealScore,
  winnings: readonly number[],
  scoreAt: readonly (DealScore | undefined)[],
  first: number,
): number {
  let total = 0;
  let count = 0;
  let seats = 0;
  for (let position = first; position < scoreAt.length; position++) {
    if (scoreAt[position] !== score) continue;
    total += winnings[position];
    count++;
    seats |= 1 << position;
  }
  score.rawByHand.push(total / count);
  return seats;
}

function countPlay(
  { table, winnings, choices }: PlayedHand,
  scoreAt: readonly (DealScore | undefined)[],
): void {
  const { actions, board } = table;
  for (let index = 0; index < choices.length; index++) {
    const score = scoreAt[actions[index].position];
    if (score === undefined) continue;
    score.rules.push(choices[index].rule);
    if (choices[index].clamped) score.clamped++;
  }
  countStyle(
    { actions, boardSize: board.length, winnings },
    scoreAt.map((score) => score?.style),
  );
}

/** The total of the positions in which the subject sits. */
export function totalFor(
  subject: Subject,
  seated: readonly Subject[],
  chips: readonly number[],
): number {
  return chips.reduce((total, won, at) => (seated[at] === subject ? total + won : total), 0);
}
