import { InputError } from '../../../problems/diagnostic.ts';
import { formatDate, type HandDetails } from '../../phh/details.ts';
import { otherGame } from '../transcript.ts';
import { readAmount, withMoney } from './amount.ts';

/** How a hand of PokerStars or of GGPoker begins. */
export const HAND_START =
  /(?:PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #(\d+)|Poker Hand #([A-Z]{1,4}\d+)):/;

export interface Heading {
  readonly details: HandDetails;
  readonly bigBlind: number;
  readonly cap?: number;
}

const STAKES = withMoney(/\(¤\/¤(?:\([^()]*\))?([^()]*)\)(?= +[-[]|$)/);
/** A mixed game names the hand's own inside the brackets. */
const GAME_IN_STAKES = /\(([^()]*Limit), /;
const CAP = withMoney(/ ¤ Cap/);
const CURRENCY_CODE = /\b[A-Z]{3}$/;
const DATE = /(\d{4})\/(\d\d?)\/(\d\d?)[ -]+(\d\d?):(\d\d?)(?::(\d\d?))?(?: \(?([A-Z]{2,5})\b)?/;
const TOURNAMENT = /Tournament #(\d+)/;
const LEVEL = /(?:^| )- (?:Match Round \w+, )?Level ?\w+$/;
/** Last before the stakes, since a tournament's name may say anything. */
const NO_LIMIT = /(?:^|(\S+) +)\(?Hold['’]em No Limit\)?$/i;
const OTHER_HOLDEM = /^(?:6\+|Split|Showtime|Swap|Tempest|Deck)$/i;

export function textHandNumberOf(text: string): string | undefined {
  const start = HAND_START.exec(text);
  return start?.[1] ?? start?.[2];
}

/** Reads the first line of a hand. */
export function readHeading(line: string): Heading {
  const start = HAND_START.exec(line);
  if (start === null) throw new InputError("the first line, with the hand's number, is missing");
  const rest = line.slice(start.index + start[0].length).replace(GAME_IN_STAKES, '$1 (');
  const stakes = STAKES.exec(rest);
  const game = rest.slice(0, stakes?.index).trim().replace(LEVEL, '').trim();
  const noLimit = NO_LIMIT.exec(game);
  if (stakes === null && /(?<!6\+ )Hold['’]em No Limit/i.test(rest)) {
    throw new InputError('the first line does not state the blinds');
  }
  if (stakes === null || noLimit === null || OTHER_HOLDEM.test(noLimit[1] ?? '')) {
    throw new InputError(otherGame(game.replace(/^.*Tournament #\d+,? */, '')));
  }
  const [, , bigBlind, notes] = stakes;
  const date = DATE.exec(rest.slice(stakes.index));
  const cap = CAP.exec(notes)?.[1];
  const tournament = TOURNAMENT.exec(game)?.[1];
  const details: HandDetails = {
    site: start[1] === undefined ? 'GGPoker' : 'PokerStars',
    hand: start[1] ?? start[2],
    date: date ? formatDate([...date.slice(1, 6), date[6] ?? 0]) : undefined,
    timeZone: date?.[7],
    currency: CURRENCY_CODE.exec(notes)?.[0] ?? (bigBlind.replace(/[\d,.]/g, '') || undefined),
    tournament,
  };
  return { details, bigBlind: readAmount(bigBlind), cap: cap ? readAmount(cap) : undefined };
}
