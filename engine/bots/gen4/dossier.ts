import { zeros } from '../../math/lists.ts';
import { isAggressive, type PlayedAction } from '../../table/action.ts';
import type { ObservedHand } from '../../table/observed-hand.ts';
import { stageOf } from '../gen3/circumstances.ts';
import { followBetting } from '../gen3/occasions.ts';
import type { GameStage } from '../gen3/player-model.ts';
import { countShown, HABITS, type ShownValues } from './showdowns.ts';
import { postflopSituation, PreflopStory, type Situation, SITUATION_COUNT } from './situations.ts';

/** All that was counted of one opponent. With forgetting, the counts need not be whole. */
export interface Dossier {
  readonly hands: number;
  /** Three for each situation: its chances, folds and raises. */
  readonly actions: readonly number[];
  /** Two for each habit that showdowns reveal: its chances and times. */
  readonly shown: readonly number[];
}

/** By player. Nobody plays a table of two as it does a full one, so each stage has its own. */
export type Dossiers = Readonly<Partial<Record<GameStage, readonly (Dossier | undefined)[]>>>;

export const BLANK: Dossier = {
  hands: 0,
  actions: zeros(3 * SITUATION_COUNT),
  shown: zeros(2 * HABITS.length),
};

export const chancesIn = ({ actions }: Dossier, at: Situation): number => actions[3 * at];
export const foldsIn = ({ actions }: Dossier, at: Situation): number => actions[3 * at + 1];
export const raisesIn = ({ actions }: Dossier, at: Situation): number => actions[3 * at + 2];

/** Earlier counts are scaled by `kept`. Without `showdowns`, shown cards are not looked at. */
export function dossiersAfter(
  dossiers: Dossiers,
  hand: ObservedHand,
  kept: number,
  showdowns?: ShownValues,
): Dossiers {
  const stage = stageOf(hand.players.length);
  const byPlayer = dossiers[stage]?.slice() ?? [];
  const faded = (counts: readonly number[]): number[] => counts.map((count) => count * kept);
  const byPosition = hand.players.map((player, position) => {
    if (position === hand.position) return undefined;
    const { hands, actions, shown } = byPlayer[player] ?? BLANK;
    const dossier = { hands: hands + 1, actions: faded(actions), shown: faded(shown) };
    if (showdowns) countShown(hand, position, dossier.shown, showdowns);
    return (byPlayer[player] = dossier);
  });

  const preflop = new PreflopStory(hand);
  followBetting(hand.actions, (action, story) => {
    const { street, position } = action;
    const situation =
      street === 'preflop'
        ? preflop.situationOf(position)
        : postflopSituation(street, story.occasionFor(position));
    if (street === 'preflop') preflop.add(action);
    const counts = byPosition[position]?.actions;
    if (counts) count(action, situation, counts);
  });
  return { ...dossiers, [stage]: byPlayer };
}

function count(action: PlayedAction, situation: Situation, counts: number[]): void {
  counts[3 * situation]++;
  if (action.kind === 'fold') counts[3 * situation + 1]++;
  if (isAggressive(action)) counts[3 * situation + 2]++;
}
