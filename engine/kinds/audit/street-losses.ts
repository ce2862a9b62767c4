import { lossesOf, nearestAmong } from '../../grid/solved/losses.ts';
import { sum } from '../../math/sum.ts';
import type { Combo } from '../../ranges/combos.ts';
import type { SolvedDecision } from '../../solver/decision.ts';
import { type Path, pathOf } from '../../solver/path.ts';
import type { Trunk } from '../../solver/trunk.ts';
import type { Policy } from '../../strategy/policy.ts';
import type { Hand } from '../../table/hand.ts';
import type { PublicNode } from '../../tree/public-node.ts';

/** Gives a policy for each of some places in the decision's `combos`. */
export type Judged = (
  node: PublicNode,
  decision: SolvedDecision,
  places: readonly number[],
) => Policy[];

export interface RuleCost {
  /** Lost by the two players together, each time that the spot is reached. */
  readonly chips: number;
  /** The decision at which it loses most, and the holding that loses most there. */
  readonly worst: { readonly hand: Hand; readonly combo: Combo; readonly chips: number };
}

export const AS_THE_BOT: Judged = (node, { combos }, places) =>
  node.policiesOf(Uint16Array.from(places, (place) => combos[place]));

export const AS_THE_SOLVER: Judged = (_, { actions, mixes }, places) =>
  places.map((place) =>
    actions.map((action, index) => ({
      action,
      probability: mixes[index][place],
      rule: 'solution',
    })),
  );

/**
 * By rule, what a strategy loses on the first street of a solved game. In turn, each player follows
 * it against the solution, and each decision is charged with what it gives up to the best action. The
 * charges add up to exactly what a best response would win more, if it took over on the next street.
 */
export function streetLosses(
  trunk: Trunk,
  root: PublicNode,
  judged: Judged,
): Map<string, RuleCost> {
  const costs = new Map<string, RuleCost>();
  const visit = (node: PublicNode, reaches: readonly (Float64Array | undefined)[]): void => {
    const { hand } = node;
    if (hand.phase !== 'betting' || reaches.every((reach) => !reach)) return;
    const path = pathOf(trunk.game, hand) as Path;
    const { player, actions } = path.end.node;
    const reach = reaches[player];
    const after = reach && charge(node, trunk.decisionAt(path, hand), reach);
    actions.forEach((action, index) =>
      visit(node.after(action), reaches.with(player, after?.[index])),
    );
  };

  /** Gives the reach after each action that is taken. */
  function charge(
    node: PublicNode,
    decision: SolvedDecision,
    reach: Float64Array,
  ): (Float64Array | undefined)[] {
    const after: (Float64Array | undefined)[] = [];
    const lostByRule = new Map<string, Float64Array>();
    const places = [...reach.keys()].filter((place) => reach[place] > 0);
    judged(node, decision, places).forEach((policy, at) => {
      const place = places[at];
      for (const { action, probability } of policy) {
        const next = (after[nearestAmong(decision.actions, action)] ??= new Float64Array(
          reach.length,
        ));
        next[place] += reach[place] * probability;
      }
      for (const { choice, loss } of lossesOf(decision, place, policy)) {
        const lost = lostByRule.get(choice.rule) ?? new Float64Array(reach.length);
        lost[place] +=
          (reach[place] * decision.met[place] * choice.probability * loss) / trunk.pairs;
        lostByRule.set(choice.rule, lost);
      }
    });
    for (const [rule, lost] of lostByRule) {
      const combo = decision.combos[lost.indexOf(Math.max(...lost))];
      const here = { hand: node.hand, combo, chips: sum(lost) };
      const cost = costs.get(rule) ?? { chips: 0, worst: here };
      costs.set(rule, {
        chips: cost.chips + here.chips,
        worst: here.chips > cost.worst.chips ? here : cost.worst,
      });
    }
    return after;
  }

  visit(
    root,
    trunk.game.reaches.map(({ chances }) => chances),
  );
  return costs;
}
