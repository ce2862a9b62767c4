/**
 * A hand as a site tells it, whatever the format. A reader only fills one in. Seating the players,
 * the rules and the result are then checked in one place, `referee-transcript.ts`.
 */

import { type Card, parseCards } from '../../cards/card.ts';
import { quoted } from '../../config/wording.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { IllegalMoveError } from '../../table/legality.ts';
import type { HandDetails } from '../phh/details.ts';

/** Where in its hand something is stated: a line from 0, or a path into JSON. */
export type Place = number | readonly (string | number)[];

/** Amounts, here and below, are in the history's own units. */
export interface Player {
  readonly name: string;
  readonly seat: number;
  readonly stack: number;
  readonly place: Place;
  /** From the pots. */
  won: number;
  /** What cashing out added to that, or took from it. */
  cashOut: number;
}

interface Statement {
  readonly player: Player;
  readonly place: Place;
}

/** `extra` is a live blind out of position. */
export interface Post extends Statement {
  readonly kind: 'ante' | 'dead' | 'small' | 'big' | 'extra' | 'straddle';
  /** The chips added. */
  readonly amount: number;
}

export interface Bet extends Statement {
  readonly kind: 'fold' | 'check' | 'call' | 'raise';
  /** The chips added, or with `isTotal` the player's total for the street. */
  readonly amount: number;
  readonly isTotal?: boolean;
  /** By how much a raise says that it raises. */
  readonly by?: number;
  readonly isAllIn?: boolean;
}

export interface BoardDeal {
  readonly kind: 'board';
  readonly cards: readonly Card[];
  readonly place: Place;
}

export interface Sighting extends Statement {
  readonly cards: readonly Card[];
}

export interface Refund extends Statement {
  readonly amount: number;
}

export interface Transcript {
  readonly details: HandDetails;
  readonly bigBlind: number;
  /** The most that a player can put in. */
  readonly cap?: number;
  readonly buttonSeat: number;
  /** Those who were dealt in. */
  readonly players: readonly Player[];
  readonly posts: readonly Post[];
  readonly houseChips: number;
  readonly moves: readonly (Bet | BoardDeal)[];
  /** Hole cards, however they became known. */
  readonly sightings: readonly Sighting[];
  readonly mucks: readonly Statement[];
  /** Uncalled bets. A history need not state them. */
  readonly refunds: readonly Refund[];
  readonly pot: number;
  /** With jackpot drops and other fees. */
  readonly rake: number;
  readonly resultPlace: Place;
}

/** Why a hand is refused. */
export class HandFault extends Error {
  override readonly name = 'HandFault';
  readonly place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.place = place;
  }
}

/** A refusal by the rules or by a parser becomes a fault at this place. Other errors stay as they are. */
export function faultAt(place: Place, error: unknown): unknown {
  const isRefusal = error instanceof InputError || error instanceof IllegalMoveError;
  return isRefusal ? new HandFault(error.message, place) : error;
}

export const otherGame = (game: string): string =>
  `the game is ${quoted(game)}, and only no-limit hold'em is read`;

const UNKNOWN_CARD = /(?<=^| )[?x_]+(?= |$)/gi;

/** The cards that are known, of some that are written with spaces between them. */
export const knownCards = (text: string): Card[] => parseCards(text.replace(UNKNOWN_CARD, ''));
