/** PokerStars' text, and GGPoker's, which is a dialect of it. */

import { InputError } from '../../../problems/diagnostic.ts';
import { MAX_SEATS } from '../../../table/hand-setup.ts';
import { faultAt, HandFault, type Transcript } from '../transcript.ts';
import { readAmount, withMoney } from './amount.ts';
import { Draft } from './draft.ts';
import { readHeading } from './heading.ts';
import { readPlayLine } from './play-lines.ts';
import { readSummaryLine, type Result } from './summary-lines.ts';

const TABLE = /^Table '(.*)'/;
const BUTTON = /Seat #(\d+) is the button$/;
const SEAT = withMoney(/^Seat (\d+): (.+) \(¤ in chips[,)]/);
const SUMMARY = '*** SUMMARY ***';
/** Far more than any site writes. It bounds the time that a pattern can take. */
const LONGEST_LINE = 1000;

/** Throws a `HandFault` at the line that cannot be read. */
export function readTextHand(text: string): Transcript {
  const lines = text.trimEnd().split('\n');
  let place = 0;
  const lineAt = (at: number): string => {
    const line = lines[at].trim();
    if (line.length <= LONGEST_LINE) return line;
    throw new InputError(`the line is longer than the limit of ${LONGEST_LINE} characters`);
  };
  try {
    const summaryAt = lines.findLastIndex((line) => line.trim() === SUMMARY);
    if (summaryAt < 0)
      throw new HandFault('the hand is cut short: it has no summary', lines.length - 1);
    const { details, bigBlind, cap } = readHeading(lineAt(0));
    const draft = new Draft(bigBlind);
    let tableLine: string | undefined;
    let result: Result | undefined;
    for (place = 1; place < lines.length; place++) {
      const line = lineAt(place);
      if (line === '' || place === summaryAt) continue;
      if (line === 'Hand cancelled') throw new InputError('the hand was cancelled');
      if (place > summaryAt) result = readSummaryLine(line, place, draft) ?? result;
      else if (tableLine === undefined) tableLine = line;
      else if (!readSeat(line, place, draft)) readPlayLine(line, place, draft);
    }
    const button = BUTTON.exec(tableLine ?? '');
    if (button === null)
      throw new HandFault('the second line does not say which seat is the button', 1);
    if (result === undefined) {
      throw new HandFault('the hand is cut short: its summary has no total pot', lines.length - 1);
    }
    const hero = draft.dealtFaceUp.length === 1 ? draft.dealtFaceUp[0].name : undefined;
    const { posts, houseChips, moves, sightings, mucks, refunds } = draft;
    return {
      details: { table: TABLE.exec(tableLine ?? '')?.[1], hero, ...details },
      bigBlind,
      cap,
      buttonSeat: Number(button[1]),
      players: [...draft.dealtIn],
      posts,
      houseChips,
      moves,
      sightings,
      mucks,
      refunds,
      pot: result.pot,
      rake: result.rake,
      resultPlace: result.resultPlace,
    };
  } catch (error) {
    throw faultAt(place, error);
  }
}

function readSeat(line: string, place: number, draft: Draft): boolean {
  const seat = draft.dealtIn.size === 0 ? SEAT.exec(line) : null;
  if (seat === null) return false;
  const name = seat[2].trim();
  if (draft.seated.length === MAX_SEATS)
    throw new InputError(`a table has at most ${MAX_SEATS} seats`);
  if (draft.seated.some((player) => player.name === name))
    throw new InputError(`${name} is seated twice`);
  draft.seat({
    name,
    seat: Number(seat[1]),
    stack: readAmount(seat[3]),
    place,
    won: 0,
    cashOut: 0,
  });
  return true;
}
