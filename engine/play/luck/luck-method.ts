/**
 * How much work goes into averaging luck out. Whether a line branches depends only on its past, so
 * these set the cost and the variance, and cannot cause a bias. Stored runs resume by them, so a
 * change is a new method.
 */
export interface LuckMethod {
  /** A line with less weight than this never branches again, however large its pot. */
  readonly leastWeight: number;
  /** A line gets one set of cards for each so many big blinds of its weighted pot. */
  readonly potPerRunout: number;
  readonly mostRunouts: number;
  /** Whether other turns and rivers are taken at even steps through the deck, and not drawn. */
  readonly spreadsCards: boolean;
  /** The orders around the table in which the players meet each deal. */
  readonly seatings: number;
}

export const LUCK_METHODS = {
  quick: {
    leastWeight: 0.1,
    potPerRunout: 8,
    mostRunouts: 4,
    spreadsCards: false,
    seatings: 1,
  },
  thorough: {
    leastWeight: 0.01,
    potPerRunout: 2.5,
    mostRunouts: 8,
    spreadsCards: true,
    seatings: 4,
  },
} as const satisfies Record<string, LuckMethod>;
