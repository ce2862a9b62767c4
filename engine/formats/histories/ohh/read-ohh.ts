import type { Card } from '../../../cards/card.ts';
import { quoted } from '../../../config/wording.ts';
import type { HandDetails } from '../../phh/details.ts';
import { addAmounts } from '../add-amounts.ts';
import { refereeTranscript, type SoundHand } from '../referee-transcript.ts';
import {
  type Bet,
  type BoardDeal,
  faultAt,
  HandFault,
  knownCards,
  otherGame,
  type Place,
  type Player,
  type Post,
  type Sighting,
  type Transcript,
} from '../transcript.ts';
import { parseOhh } from './json.ts';
import type { OhhAction, OhhHand, Scalar } from './schema.ts';

// By an action's name in lower case, without spaces.
const POSTS = new Map<string, Post['kind']>([
  ['postante', 'ante'],
  ['postsb', 'small'],
  ['postbb', 'big'],
  ['postdead', 'dead'],
  ['postextrablind', 'extra'],
  ['straddle', 'straddle'],
]);
const BETS = new Map<string, Bet['kind']>([
  ['fold', 'fold'],
  ['check', 'check'],
  ['call', 'call'],
  ['bet', 'raise'],
  ['raise', 'raise'],
]);
const WITH_CARDS = ['dealtcards', 'showscards', 'muckscards'];
const NOT_PLAY = ['addedchips', 'sitsdown', 'standsup', 'playeradjustment', 'payout'];

const amountOf = (stated: Scalar | null | undefined): number => Number(stated ?? 0);

const keyOf = (name: string): string => name.toLowerCase().replace(/[\s_']/g, '');

/**
 * In the specification's examples a raise states the chips that it adds, but some writers give
 * the total. The calls and the pot fit only one of the two, so the second reading is no guess.
 */
export function refereeOhhHand(text: string): SoundHand {
  const transcript = transcriptOf(parseOhh(text));
  try {
    return refereeTranscript(transcript);
  } catch (fault) {
    if (!(fault instanceof HandFault)) throw fault;
    const moves = transcript.moves.map((move) =>
      move.kind === 'raise' ? { ...move, isTotal: true } : move,
    );
    try {
      return refereeTranscript({ ...transcript, moves });
    } catch {
      throw fault;
    }
  }
}

function transcriptOf(hand: OhhHand): Transcript {
  const { game_type: game, bet_limit: limit } = hand;
  if (keyOf(game) !== 'holdem' || keyOf(limit.bet_type) !== 'nl') {
    throw new HandFault(otherGame(`${game} ${limit.bet_type}`), ['ohh', 'game_type']);
  }
  const roster = new Roster(hand);
  const play = playOf(hand, roster);
  const result = resultOf(hand, roster);
  return {
    details: detailsOf(hand),
    bigBlind: amountOf(hand.big_blind_amount),
    cap: amountOf(limit.bet_cap) || undefined,
    buttonSeat: amountOf(hand.dealer_seat),
    players: [...roster.dealtIn],
    refunds: [],
    ...play,
    ...result,
  };
}

/** A player who is listed and never mentioned again sat out. */
class Roster {
  readonly dealtIn = new Set<Player>();
  readonly #byId = new Map<string, Player>();

  constructor({ players }: OhhHand) {
    players.forEach((listed, index) => {
      const [id, place] = [String(listed.id), ['ohh', 'players', index]];
      if (this.#byId.has(id)) throw new HandFault(`two players have the id ${quoted(id)}`, place);
      const [seat, stack] = [amountOf(listed.seat), amountOf(listed.starting_stack)];
      this.#byId.set(id, { name: String(listed.name), seat, stack, place, won: 0, cashOut: 0 });
    });
  }

  dealIn(stated: Scalar | null | undefined, place: Place): Player {
    const id = String(stated ?? '');
    const player = this.#byId.get(id);
    if (player === undefined) throw new HandFault(`no player has the id ${quoted(id)}`, place);
    this.dealtIn.add(player);
    return player;
  }
}

function cardsOf(cards: OhhAction['cards'], place: Place): Card[] {
  try {
    return cards?.length ? knownCards([cards].flat().join(' ')) : [];
  } catch (error) {
    throw faultAt(place, error);
  }
}

type Play = Pick<Transcript, 'posts' | 'moves' | 'sightings' | 'mucks' | 'houseChips'>;

function playOf({ rounds }: OhhHand, roster: Roster): Play {
  const posts: Post[] = [];
  const moves: (Bet | BoardDeal)[] = [];
  const sightings: Sighting[] = [];
  const mucks: Sighting[] = [];
  let houseChips = 0;
  rounds.forEach((round, index) => {
    const roundPlace = ['ohh', 'rounds', index];
    const board = keyOf(round.street) === 'showdown' ? [] : cardsOf(round.cards, roundPlace);
    if (board.length > 0) moves.push({ kind: 'board', cards: board, place: roundPlace });
    round.actions?.forEach(({ action, player_id: id, amount: stated, cards }, at) => {
      const place = ['ohh', 'rounds', index, 'actions', at];
      const amount = amountOf(stated);
      const key = keyOf(action);
      if (key === 'addtopot') houseChips = addAmounts(houseChips, amount);
      if (key === 'addtopot' || NOT_PLAY.includes(key)) return;
      const player = roster.dealIn(id, place);
      const [post, bet] = [POSTS.get(key), BETS.get(key)];
      if (post) posts.push({ kind: post, player, amount, place });
      else if (bet) {
        const isFree = bet === 'fold' || bet === 'check';
        moves.push({
          kind: bet,
          player,
          amount: isFree ? 0 : amount,
          place,
        });
      } else if (!WITH_CARDS.includes(key))
        throw new HandFault(`${quoted(action)} is not an action of Open Hand History`, place);
      const sighting = { player, cards: cardsOf(cards, place), place };
      if (sighting.cards.length > 0) sightings.push(sighting);
      if (key === 'muckscards') mucks.push(sighting);
    });
  });
  return { posts, moves, sightings, mucks, houseChips };
}

function resultOf(
  { pots }: OhhHand,
  roster: Roster,
): Pick<Transcript, 'pot' | 'rake' | 'resultPlace'> {
  const resultPlace = ['ohh', 'pots'];
  if (pots.length === 0) throw new HandFault('the hand is cut short: it has no pot', resultPlace);
  let [pot, rake] = [0, 0];
  const cashedFor = new Map<Player, number>();
  pots.forEach(({ amount, rake: taken, jackpot, player_wins: wins }, index) => {
    pot = addAmounts(pot, amountOf(amount));
    rake = addAmounts(rake, amountOf(taken) + amountOf(jackpot));
    for (const win of wins) {
      const player = roster.dealIn(win.player_id, [...resultPlace, index]);
      player.won = addAmounts(player.won, amountOf(win.win_amount));
      const paid = amountOf(win.cashout_amount);
      if (paid > 0) cashedFor.set(player, addAmounts(cashedFor.get(player) ?? 0, paid));
    }
  });
  // By the specification a player cashes out of the hand, and `win_amount` is what it would have won.
  for (const [player, paid] of cashedFor) player.cashOut = addAmounts(paid, -player.won);
  return { pot, rake, resultPlace };
}

function detailsOf(hand: OhhHand): HandDetails {
  const [, date, offset] =
    /^(\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d)?)[.\d]*([+-]\d\d:?\d\d)?/.exec(
      hand.start_date_utc ?? '',
    ) ?? [];
  return {
    site: hand.site_name || 'Open Hand History',
    hand: String(hand.game_number),
    hero: hand.players
      .find(({ id }) => String(id) === String(hand.hero_player_id))
      ?.name.toString(),
    table: hand.table_name?.toString(),
    date,
    timeZone: date && `UTC${offset ?? ''}`,
    currency: hand.tournament ? undefined : hand.currency || undefined,
    tournament: hand.tournament ? String(hand.tournament_info?.tournament_number ?? '') : undefined,
  };
}
