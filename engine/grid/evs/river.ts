import { DECK_SIZE } from '../../cards/card.ts';
import { SharedBoard } from '../../cards/evaluator.ts';
import { COMBO_COUNT, type Combo, HOLDINGS } from '../../ranges/combos.ts';
import type { Action } from '../../table/action.ts';
import { isFree } from './deals.ts';
import type { GameNode } from '../game-node.ts';
import type { Opponent } from '../line.ts';
import { payoffOf } from './payoff.ts';
import { liveCombos } from '../reading.ts';
import type { Observer } from './rollouts.ts';

/** A bot that mixes many sizes has more lines than can be walked. */
const MOST_NODES = 400;

/** The combos that reach a node, each with its weight there. */
type Arrivals = readonly { readonly combo: Combo; readonly weight: number }[];

interface Branch {
  readonly node: GameNode;
  /** The first action that leads here. */
  readonly column: number;
  readonly own: Arrivals;
  readonly others: Arrivals;
}

/**
 * Heads-up on the river, plays every combo against every other down every line, with the ranges
 * moving through the tree together. Returns false, having observed nothing, if the tree is too big.
 */
export function enumerateRiver(
  root: GameNode,
  actions: readonly Action[],
  { range }: Opponent,
  observe: Observer,
): boolean {
  const { board, actor: hero } = root.hand;
  const combos = liveCombos(board);
  const own = combos.map((combo) => ({ combo, weight: 1 }));
  const others = range.combos().map((combo) => ({ combo, weight: range.weights[combo] }));
  const starts = actions.map((action, column) => ({
    node: root.after(action),
    column,
    own,
    others,
  }));
  const endings = endingsOf(starts, hero);
  if (endings === undefined) return false;

  const evaluator = new SharedBoard(board);
  const values = new Uint16Array(COMBO_COUNT);
  for (const combo of combos) values[combo] = evaluator.valueWith(...HOLDINGS[combo]);
  const columns = actions.map(() => new Float64Array(COMBO_COUNT));
  for (const ending of endings) {
    const payoffs = [-1, 0, 1].map((lead) =>
      payoffOf(ending.node.hand, hero, (position) => (position === hero ? lead : 0)),
    );
    addPayoffs(ending.own, ending.others, values, payoffs, columns[ending.column]);
  }
  const weights = new Float64Array(COMBO_COUNT);
  addPayoffs(own, others, values, [1, 1, 1], weights);
  for (const combo of combos) {
    observe(
      combo,
      columns.map((winnings) => winnings[combo]),
      weights[combo],
    );
  }
  return true;
}

function endingsOf(starts: readonly Branch[], hero: number): Branch[] | undefined {
  const branches = [...starts];
  // The loop also visits the branches that it adds.
  for (const branch of branches) {
    const { phase, actor } = branch.node.hand;
    if (phase !== 'betting') continue;
    const side = actor === hero ? 'own' : 'others';
    for (const [node, arrivals] of split(branch.node, branch[side])) {
      branches.push({ ...branch, node, [side]: arrivals });
    }
    if (branches.length > MOST_NODES) return undefined;
  }
  return branches.filter(({ node }) => node.hand.phase !== 'betting');
}

function split(node: GameNode, arrivals: Arrivals): Map<GameNode, Arrivals> {
  const branches = new Map<GameNode, Arrivals[number][]>();
  for (const { combo, weight } of arrivals) {
    for (const { action, probability } of node.policyOf(combo)) {
      const child = node.after(action);
      const branch = branches.get(child) ?? [];
      branch.push({ combo, weight: weight * probability });
      branches.set(child, branch);
    }
  }
  return branches;
}

/** `payoffs` are for a loss, a tie and a win. */
function addPayoffs(
  own: Arrivals,
  others: Arrivals,
  values: Uint16Array,
  payoffs: readonly number[],
  winnings: Float64Array,
): void {
  const taken = new Uint8Array(DECK_SIZE);
  for (const { combo, weight } of own) {
    const [high, low] = HOLDINGS[combo];
    taken[high] = taken[low] = 1;
    let total = 0;
    for (const other of others) {
      if (!isFree(other.combo, taken)) continue;
      total += other.weight * payoffs[1 + Math.sign(values[combo] - values[other.combo])];
    }
    winnings[combo] += weight * total;
    taken[high] = taken[low] = 0;
  }
}
