import { type BoardTexture, isWet, textureOf } from '../../cards/board-texture.ts';
import { drawsOf } from '../../cards/draws.ts';
import { type MadeHand, madeHandOf } from '../../cards/made-hand.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import type { TableView } from '../../table/table-view.ts';
import { parameterGroup } from '../shared/declare.ts';

/** How much a made hand is worth, on a scale that explanations can show. */
export const TIER = { nothing: 0, weak: 1, medium: 2, strong: 3, monster: 4 } as const;

export const GOOD_KICKER = parameterGroup('Bet').number(
  { kind: 'integer', unit: 'ranks', min: 0, max: 12 },
  3,
  [0, 6],
  'A kicker is good when at most this many better ones are possible.',
);

/** A spot after the flop, as a player sees it who computes no equity. */
export interface Gen1Reading {
  readonly context: StrategyContext;
  readonly table: TableView;
  readonly isWetBoard: boolean;
  readonly figures: Readonly<Record<'tier' | 'outs', number>>;
}

export function read(context: StrategyContext, goodKicker: number): Gen1Reading {
  const { table, hole } = context;
  const texture = textureOf(table.board);
  const tier = tierOf(madeHandOf(hole, table.board), texture, goodKicker);
  const { outs } = drawsOf(hole, table.board);
  return { context, table, isWetBoard: isWet(texture), figures: { tier, outs } };
}

function tierOf(hand: MadeHand, texture: BoardTexture, goodKicker: number): number {
  const hasGoodKicker = hand.betterKickers <= goodKicker;
  const oneCardFlush = texture.suitedCards >= 4;
  const oneCardStraight = texture.connectedCards >= 4;
  const isOneCardBehind = oneCardFlush || oneCardStraight;
  switch (hand.kind) {
    case 'full_house_or_better':
      return TIER.monster;
    case 'flush':
      if (!oneCardFlush || hand.betterKickers === 0) return TIER.monster;
      return hasGoodKicker ? TIER.strong : TIER.medium;
    case 'straight':
      if (oneCardFlush) return TIER.weak;
      return oneCardStraight || texture.suitedCards === 3 ? TIER.strong : TIER.monster;
    case 'set':
    case 'trips':
    case 'two_pair':
      if (isOneCardBehind) return TIER.medium;
      return texture.suitedCards === 3 || !hasGoodKicker ? TIER.strong : TIER.monster;
    case 'overpair':
    case 'top_pair':
      if (isOneCardBehind) return TIER.weak;
      return hasGoodKicker ? TIER.strong : TIER.medium;
    case 'middle_pair':
      return isOneCardBehind ? TIER.weak : TIER.medium;
    case 'board_plays':
      return TIER.medium;
    case 'weak_pair':
      return TIER.weak;
    case 'nothing':
      return TIER.nothing;
  }
}
