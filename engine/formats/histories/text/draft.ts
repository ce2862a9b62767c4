import type { Card } from '../../../cards/card.ts';
import type { Bet, BoardDeal, Player, Post, Refund, Sighting } from '../transcript.ts';

/** What the lines of a hand have told so far. */
export class Draft {
  /** The longest name first, since one name may begin with another. */
  readonly seated: Player[] = [];
  /** Those who did anything in the hand. The others sat out. */
  readonly dealtIn = new Set<Player>();
  readonly dealtFaceUp: Player[] = [];
  readonly posts: Post[] = [];
  readonly moves: (Bet | BoardDeal)[] = [];
  readonly sightings: Sighting[] = [];
  readonly mucks: { player: Player; place: number }[] = [];
  readonly refunds: Refund[] = [];
  /** By run, in full. */
  readonly boards: Card[][] = [];
  /** At PokerStars such a player gives up its share of the pot, which only the summary states. */
  readonly cashedOut = new Set<Player>();
  houseChips = 0;
  readonly bigBlind: number;

  constructor(bigBlind: number) {
    this.bigBlind = bigBlind;
  }

  seat(player: Player): void {
    const shorter = this.seated.findIndex(({ name }) => name.length < player.name.length);
    this.seated.splice(shorter < 0 ? this.seated.length : shorter, 0, player);
  }
}
