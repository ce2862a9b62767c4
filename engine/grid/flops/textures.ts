import { textureOf } from '../../cards/board-texture.ts';
import { type Card, RANK_LETTERS, rankOf } from '../../cards/card.ts';

export interface Texture {
  readonly name: string;
  /** The cards are from the highest. */
  readonly has: (flop: readonly Card[]) => boolean;
}

const bySuits = (name: string, cards: number): Texture => ({
  name,
  has: (flop) => textureOf(flop).suitedCards === cards,
});

const byHighCard = (name: string, ranks: string): Texture => ({
  name,
  has: ([high]) => ranks.includes(RANK_LETTERS[rankOf(high)]),
});

/** Three ways to divide the flops: by their suits, by their ranks, and by their highest card. */
export const TEXTURES: readonly Texture[] = [
  bySuits('Rainbow', 1),
  bySuits('Two-tone', 2),
  bySuits('Monotone', 3),
  { name: 'Paired', has: (flop) => textureOf(flop).paired },
  { name: 'Straight possible', has: (flop) => textureOf(flop).connectedCards === 3 },
  {
    name: 'Unconnected',
    has: (flop) => !textureOf(flop).paired && textureOf(flop).connectedCards < 3,
  },
  byHighCard('Ace high', 'A'),
  byHighCard('King or queen high', 'KQ'),
  byHighCard('Jack or ten high', 'JT'),
  byHighCard('Nine high or lower', '98765432'),
];

/** Sizes differ from flop to flop, so actions are counted by these. */
export const ACTION_CLASSES = {
  fold: 'Fold',
  call: 'Check or call',
  small: 'Under half pot',
  medium: 'Half pot to pot',
  large: 'Over pot',
  allIn: 'All-in',
} as const;

export type ActionClass = keyof typeof ACTION_CLASSES;
export const ACTION_CLASS_IDS = Object.keys(ACTION_CLASSES) as ActionClass[];
