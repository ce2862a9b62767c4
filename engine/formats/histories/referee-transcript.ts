import { sum } from '../../math/sum.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { type Card, formatCards } from '../../cards/card.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { chooseChipsPerUnit, toChips } from '../phh/amounts.ts';
import { paidAsStated } from '../phh/check-payouts.ts';
import { type ReplayedHand, statusOf } from '../phh/read.ts';
import { Referee } from '../phh/referee.ts';
import { mostToAnswer, raiseAsPlayed } from './raises.ts';
import { type Seating, seatPlayers } from './seating.ts';
import { type Bet, faultAt, type Place, type Transcript } from './transcript.ts';

export type SoundHand = Required<Pick<ReplayedHand, 'status' | 'record' | 'details'>>;

/** Throws a `HandFault` unless the hand is legal, whole, and paid as its cards decide. */
export function refereeTranscript(transcript: Transcript): SoundHand {
  const cursor: Cursor = { place: 0 };
  try {
    return new Hearing(transcript, cursor).hear();
  } catch (error) {
    throw faultAt(cursor.place, error);
  }
}

/** The statement that is being checked, and so is to blame for a refusal. */
interface Cursor {
  place: Place;
}

function chipsPerUnitOf(transcript: Transcript): number {
  const { bigBlind, cap = 0, houseChips, pot, rake, players, posts, moves } = transcript;
  const amounts = [bigBlind, cap, houseChips, pot, rake];
  for (const { stack, won, cashOut } of players) amounts.push(stack, won, cashOut);
  for (const { amount } of posts) amounts.push(amount);
  for (const move of moves) if (move.kind !== 'board') amounts.push(move.amount);
  return chooseChipsPerUnit(amounts, []);
}

/** Puts a transcript to the referee, and holds each amount that it states against the table's. */
class Hearing {
  readonly #transcript: Transcript;
  readonly #cursor: Cursor;
  readonly #chipsPerUnit: number;
  readonly #seating: Seating;
  readonly #referee: Referee;
  /** By position, what the history says was put in. */
  readonly #paid: number[];
  readonly #forfeits: number[] = [];

  constructor(transcript: Transcript, cursor: Cursor) {
    this.#transcript = transcript;
    this.#cursor = cursor;
    this.#chipsPerUnit = chipsPerUnitOf(transcript);
    this.#seating = seatPlayers(transcript, this.#chips);
    const { setup, players, posted } = this.#seating;
    this.#referee = new Referee(setup, this.#chipsPerUnit, (position) => players[position].name);
    this.#paid = posted.slice();
  }

  hear(): SoundHand {
    const { moves, details } = this.#transcript;
    const { players, aboveCap } = this.#seating;
    const holes = this.#dealHoles();
    for (const move of moves) {
      this.#cursor.place = move.place;
      if (move.kind === 'board') this.#referee.apply(move);
      else this.#bet(move);
    }
    this.#requireEnd();
    this.#muck(holes);
    const names = players.map(({ name }) => name);
    const played = { players: names, aboveCap, ...this.#referee.toRecord() };
    return { status: statusOf(this.#referee, played), record: this.#pay(played), details };
  }

  readonly #chips = (amount: number): number => toChips(amount, this.#chipsPerUnit);

  #inUnits(chips: number): number {
    return chips / this.#chipsPerUnit;
  }

  #dealHoles(): Card[][] {
    const { players } = this.#seating;
    const holes = players.map((): Card[] => []);
    for (const { player, cards, place } of this.#transcript.sightings) {
      this.#cursor.place = place;
      const position = players.indexOf(player);
      const hole = holes[position];
      const unseen = cards.filter((card) => !hole.includes(card));
      if (hole.length > 0 && hole.length + unseen.length > 2) {
        throw new InputError(
          `${player.name} holds ${formatCards(hole)}, not ${formatCards(cards)}`,
        );
      }
      this.#referee.apply({ kind: 'hole', position, cards: unseen });
      hole.push(...unseen);
    }
    holes.forEach(({ length }, position) => {
      this.#referee.apply({ kind: 'hole', position, cards: [null, null].slice(length) });
    });
    return holes;
  }

  #bet({ kind, player, amount, isTotal, by, isAllIn }: Bet): void {
    const referee = this.#referee;
    const { table } = referee;
    const position = this.#seating.players.indexOf(player);
    const { bets, stacks, folded, toCall, currentBet } = table;
    // Some sites give a turn to the last player with chips, who has nothing to decide.
    if (kind === 'check' && table.phase !== 'betting' && stacks[position] > 0 && !folded[position])
      return;

    // PokerStars folds an absent player whom the blinds have put all-in, who then cannot win.
    if (kind === 'fold' && this.#isAllInByPosting(position))
      return void this.#forfeits.push(position);

    const [bet, stack] = [bets[position], stacks[position]];
    const added = this.#chips(amount) - (isTotal ? bet : 0);
    const largestBet = Math.max(...bets);
    const isAlone = mostToAnswer(table, position) === 0;
    if (kind === 'fold') referee.apply({ kind, position });
    else {
      const to = kind === 'raise' ? raiseAsPlayed(table, position, bet + added) : undefined;
      if (to === undefined) referee.apply({ kind: 'call', position });
      else referee.apply({ kind: 'raise', position, to: this.#inUnits(to) });
    }

    // Against a short big blind alone, a call may be of only what was posted.
    const isDue = added === toCall || (isAlone && bet + added === largestBet);
    if ((kind === 'check' || kind === 'call') && !isDue) {
      const deed = kind === 'check' ? 'checks' : `calls ${amount}`;
      throw new InputError(`${player.name} ${deed}, but has ${this.#inUnits(toCall)} to call`);
    }
    // Converters give the chips added, or the total again, where the sites give the increase.
    const bases = [currentBet, largestBet, bet, 0];
    if (by !== undefined && !bases.includes(bet + added - this.#chips(by))) {
      throw new InputError(
        `a raise by ${by} over ${this.#inUnits(currentBet)} is not to ${amount}`,
      );
    }
    if (isAllIn && added < stack) {
      throw new InputError(`${player.name} is not all-in: ${this.#inUnits(stack - added)} is left`);
    }
    this.#paid[position] += added;
  }

  #isAllInByPosting(position: number): boolean {
    const { setup, posted } = this.#seating;
    return posted[position] === setup.stacks[position];
  }

  #requireEnd(): void {
    const { table, isOver } = this.#referee;
    if (isOver) return;
    if (table.phase === 'dealing' && table.activePlayers - this.#forfeits.length === 1) {
      throw new InputError(
        'the site folds a player who is all-in and deals no more cards, which our rules cannot play',
      );
    }
    const missing =
      table.phase === 'betting'
        ? `${this.#seating.players[table.actor].name} has yet to act`
        : 'board cards are due';
    throw new InputError(`the hand is cut short: ${missing}`);
  }

  /** One who neither shows nor wins has mucked, whether or not the history says so. */
  #muck(holes: readonly (readonly Card[])[]): void {
    const { table } = this.#referee;
    if (table.phase !== 'showdown') return;
    const { players } = this.#seating;
    const stated = this.#transcript.mucks.map(({ player }) => players.indexOf(player));
    const silent = [...players.keys()].filter(
      (at) => holes[at].length < 2 && players[at].won === 0,
    );
    for (const position of new Set([...this.#forfeits, ...silent, ...stated])) {
      if (!table.folded[position]) this.#referee.apply({ kind: 'muck', position });
    }
  }

  #pay(played: HandRecord): HandRecord {
    const { table } = this.#referee;
    const { players } = this.#seating;
    const uncalled = this.#uncalledBets();
    this.#cursor.place = this.#transcript.resultPlace;
    const statedPot = this.#chips(this.#transcript.pot);
    // A history that hands no uncalled bet back may count it in the pot, and pay it out from there.
    const isGross = statedPot === table.pot + sum(uncalled);
    if (statedPot !== table.pot && !isGross) {
      const bets = `the bets come to ${this.#inUnits(table.pot)}`;
      throw new InputError(`the pot is stated as ${this.#transcript.pot}, but ${bets}`);
    }
    const won = players.map((player, at) => this.#chips(player.won) - (isGross ? uncalled[at] : 0));
    const hasCashOuts = players.some(({ cashOut }) => cashOut !== 0);
    return paidAsStated(table, played, {
      won,
      rake: this.#chips(this.#transcript.rake),
      cashOuts: hasCashOuts ? players.map(({ cashOut }) => this.#chips(cashOut)) : undefined,
    });
  }

  /** By position, those that the history does not state. */
  #uncalledBets(): number[] {
    const { setup, stacks } = this.#referee.table;
    const uncalled = this.#paid.map((paid, at) => paid - (setup.stacks[at] - stacks[at]));
    for (const { player, amount, place } of this.#transcript.refunds) {
      this.#cursor.place = place;
      const position = this.#seating.players.indexOf(player);
      if (this.#chips(amount) !== uncalled[position]) {
        const due = `${this.#inUnits(uncalled[position])} of ${player.name}'s bet is uncalled`;
        throw new InputError(`${due}, but ${amount} is returned`);
      }
      uncalled[position] = 0;
    }
    return uncalled;
  }
}
