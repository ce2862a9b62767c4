// A hand's summary gives the pot and the rake. The rest of it repeats the play, and must agree with it.
import { formatCards, parseCards } from '../../../cards/card.ts';
import { InputError } from '../../../problems/diagnostic.ts';
import { addAmounts } from '../add-amounts.ts';
import { knownCards, type Player, type Transcript } from '../transcript.ts';
import { readAmount, withMoney } from './amount.ts';
import type { Draft } from './draft.ts';
import { areSameCards, RUNS } from './play-lines.ts';

const TOTAL = withMoney(/^Total pot ¤/);
const FEE = withMoney(/\| (?:Rake|Jackpot|Bingo|Fortune) ¤/g);
const TAX = withMoney(/\| Tax ¤/);
const BOARD = /^(?:(FIRST|SECOND|THIRD) )?Board \[([^\]]*)\]$/;
const SEAT = /^Seat (\d+): /;
const CARDS = /(?:showed|mucked) \[([^\]]*)\]/;
const WON = withMoney(/(?:won|collected) \(¤\)/g);
const CASH_OUT = withMoney(/EV Cashout \(¤\)/g);
const RISK = withMoney(/Cashout Risk \(¤\)/g);

const totalOf = (line: string, amounts: RegExp): number | undefined => {
  let total: number | undefined;
  amounts.lastIndex = 0;
  for (let found; (found = amounts.exec(line));)
    total = addAmounts(total ?? 0, readAmount(found[1]));
  return total;
};

export type Result = Pick<Transcript, 'pot' | 'rake' | 'resultPlace'>;

/** Undefined unless this is the line with the total. */
export function readSummaryLine(line: string, place: number, draft: Draft): Result | undefined {
  const seat = SEAT.exec(line);
  if (seat) return void readSeat(Number(seat[1]), line.slice(seat[0].length), place, draft);
  const total = TOTAL.exec(line);
  if (total) return readTotal(line, readAmount(total[1]), place, draft);
  const board = BOARD.exec(line);
  if (board === null) return undefined;
  const run = Math.max(0, RUNS.indexOf(board[1]));
  const [dealt, stated] = [draft.boards[run] ?? [], parseCards(board[2])];
  // Of a later run, GGPoker lists only the cards that are its own.
  if (areSameCards(stated, run > 0 ? dealt.slice(-stated.length) : dealt)) return undefined;
  const [summed, played] = [stated, dealt].map((cards) => formatCards(cards) || 'nothing');
  throw new InputError(`the summary's board has ${summed}, but ${played} was dealt`);
}

function readTotal(line: string, pot: number, resultPlace: number, { seated }: Draft): Result {
  const fees = totalOf(line, FEE) ?? 0;
  const tax = TAX.exec(line)?.[1];
  // GGPoker takes its tax out of some pots, and with others only states it.
  const isTaxed =
    tax !== undefined && seated.reduce((paid, { won }) => addAmounts(paid, won), fees) !== pot;
  return { pot, rake: isTaxed ? addAmounts(fees, readAmount(tax)) : fees, resultPlace };
}

function readSeat(number: number, text: string, place: number, draft: Draft): void {
  const player = draft.seated.find(({ seat, name }) => seat === number && text.startsWith(name));
  if (player === undefined) return;
  const words = text.slice(player.name.length);
  if (words.includes(' folded ')) {
    draft.dealtIn.add(player);
    if (player.won === 0) return;
    throw new InputError(
      `the summary says that ${player.name} folded, but it collected ${player.won}`,
    );
  }
  requireSameCashOut(words, player);
  const cards = CARDS.exec(words)?.[1];
  const won = totalOf(words, WON);
  if (cards !== undefined || won !== undefined) draft.dealtIn.add(player);
  if (cards !== undefined) draft.sightings.push({ player, cards: knownCards(cards), place });
  if (won === undefined || won === player.won) return;
  if (!draft.cashedOut.has(player)) {
    throw new InputError(
      `the summary says that ${player.name} won ${won}, but it collected ${player.won}`,
    );
  }
  player.cashOut = addAmounts(player.cashOut, player.won - won);
  player.won = won;
}

/** GGPoker's. It is paid beside the pot, so no sum would show a wrong one. */
function requireSameCashOut(words: string, { name, cashOut }: Player): void {
  if (!words.includes('Cashout')) return;
  const [received, paid] = [totalOf(words, CASH_OUT), totalOf(words, RISK)];
  if (received === undefined && paid === undefined) return;
  const stated = addAmounts(received ?? 0, -(paid ?? 0));
  if (stated === cashOut) return;
  throw new InputError(`the summary gives ${name} a cash-out of ${stated}, but it had ${cashOut}`);
}
