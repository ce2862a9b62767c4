/** The log of an ACPC dealer: a line for each hand, and the match's score at the end. */

import { parseCards } from '../../cards/card.ts';
import { quoted } from '../../config/wording.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { type HandSetup, MAX_SEATS, MIN_SEATS } from '../../table/hand-setup.ts';
import { ACTION_PATTERN, parseAction } from '../acpc/betting.ts';
import { competitionGame } from '../acpc/game-definition.ts';
import { statusOf } from '../phh/read.ts';
import { Referee } from '../phh/referee.ts';
import type { SoundHand } from './referee-transcript.ts';
import { faultAt, HandFault, otherGame } from './transcript.ts';

export const ACPC_START = /^(?:STATE:\d+:|# name\/game\/hands\/seed )/m;
export const ASSUMED_GAME = 'stacks are taken as 20000 and blinds as 50/100; --game gives others';
/** Every line but a comment, so that a damaged one is refused and not missed. */
const ENTRY = /^[ \t]*[^#\s]/gm;
const ACTIONS = new RegExp(`${ACTION_PATTERN}|.`, 'g');
const NUMBER = /^-?\d+(?:\.\d+)?$/;
/** The dealer prints six decimal places. */
const PRINTING_ERROR = 1e-6;

export const acpcEntryStarts = (text: string): number[] =>
  Array.from(text.matchAll(ENTRY), ({ index }) => index);

export const acpcHandNumberOf = (text: string): string | undefined =>
  /^\s*STATE:(\d+):/.exec(text)?.[1];

const fieldsOf = (entry: string): string[] =>
  entry.split('\n', 1)[0].replace(/ #.*/, '').trim().split(':');

/** What each is stated to have won, from the last two fields of a hand or of the score. */
function resultsOf([values = '', ...names]: readonly string[]): (readonly [
  name: string,
  chips: number,
])[] {
  const [amounts, players] = [values.split('|'), names.join(':').split('|')];
  if (names.length === 0 || amounts.length !== players.length || players.includes('')) {
    throw new InputError(
      'the line is cut short: it must end with a result and a name for each player',
    );
  }
  const odd = amounts.find((amount) => !NUMBER.test(amount));
  if (odd !== undefined) throw new InputError(`${quoted(odd)} is not an amount`);
  return players.map((name, at) => [name, Number(amounts[at])]);
}

/** A log does not state its stakes. Without `game` they are the competition's. Throws a `HandFault`. */
export function refereeAcpcHand(entry: string, game?: HandSetup): SoundHand {
  try {
    return referee(fieldsOf(entry), game);
  } catch (error) {
    throw faultAt(0, error);
  }
}

function referee(
  [tag, hand, betting = '', cards = '', ...rest]: readonly string[],
  game?: HandSetup,
): SoundHand {
  if (tag !== 'STATE') throw new InputError('the line is neither a STATE nor a SCORE');
  const results = resultsOf(rest);
  const players = results.map(([name]) => name);
  const [holes, ...streets] = cards.split('/');
  if (/r(?!\d)/.test(betting)) throw new InputError(otherGame('limit poker'));
  const seats = players.length;
  if (seats < MIN_SEATS || seats > MAX_SEATS || holes.split('|').length !== seats) {
    throw new InputError(
      `it must have cards and a name for each of ${MIN_SEATS} to ${MAX_SEATS} players`,
    );
  }
  const setup = game ?? competitionGame(seats);
  if (setup.stacks.length !== seats)
    throw new InputError(`it has ${seats} seats, but the game has ${setup.stacks.length}`);

  const judge = new Referee(setup, 1, (position) => players[position]);
  holes.split('|').forEach((hole, position) => {
    judge.apply({ kind: 'hole', position, cards: hole === '' ? [null, null] : parseCards(hole) });
  });
  try {
    play(judge, betting.split('/'), streets);
    const record = { ...judge.toRecord(), players };
    record.finishingStacks?.forEach((stack, position) => {
      const [won, [name, stated]] = [stack - setup.stacks[position], results[position]];
      // The dealer splits an odd chip, and we give it to one winner.
      const isSplit = !Number.isInteger(stated) && Math.abs(won - stated) < 1;
      if (won !== stated && !isSplit)
        throw new InputError(`${name}'s result is ${won}, not ${stated}`);
    });
    return { status: statusOf(judge, record), record, details: { site: 'ACPC', hand } };
  } catch (error) {
    const fault = faultAt(0, error);
    if (game !== undefined || !(fault instanceof HandFault)) throw fault;
    throw new HandFault(`${fault.message} (${ASSUMED_GAME})`, 0);
  }
}

function play(judge: Referee, rounds: readonly string[], streets: readonly string[]): void {
  const { table } = judge;
  if (rounds.length !== streets.length + 1)
    throw new InputError('the betting and the board are on different streets');
  rounds.forEach((round, street) => {
    if (street > 0) judge.apply({ kind: 'board', cards: parseCards(streets[street - 1]) });
    for (const text of round.match(ACTIONS) ?? []) {
      const action = parseAction(text, table);
      if (action === undefined) throw new InputError(`${quoted(text)} is not an action`);
      if (table.phase !== 'betting') throw new InputError(`nobody is left to play ${quoted(text)}`);
      judge.apply({ ...action, position: table.actor });
    }
  });
  if (!judge.isOver) throw new InputError('the hand is not played to its end');
}

/** Adds up a match's hands, to hold them against its score. */
export class AcpcScore {
  readonly #totals = new Map<string, number>();
  #hands = 0;

  static isScore(entry: string): boolean {
    return entry.trimStart().startsWith('SCORE:');
  }

  /** For a hand that is sound. */
  add(entry: string): void {
    this.#hands++;
    for (const [name, chips] of resultsOf(fieldsOf(entry).slice(4))) {
      this.#totals.set(name, (this.#totals.get(name) ?? 0) + chips);
    }
  }

  /** Throws an InputError unless the hands so far come to this score. */
  check(entry: string): void {
    for (const [name, stated] of resultsOf(fieldsOf(entry).slice(1))) {
      const total = this.#totals.get(name) ?? 0;
      if (Math.abs(total - stated) > PRINTING_ERROR * (this.#hands + 1)) {
        throw new InputError(`the score gives ${name} ${stated}, but the hands come to ${total}`);
      }
    }
  }
}
