import { COMBO_COUNT } from '../../ranges/combos.ts';
import type { Action } from '../../table/action.ts';
import type { PublicNode } from '../../tree/public-node.ts';
import { Reach } from '../../tree/reach.ts';
import { Showdown } from '../../tree/showdown.ts';
import { payoffOf } from './payoff.ts';
import type { Observer } from './rollouts.ts';

/** A bot that mixes many sizes has more lines than can be walked. */
const MOST_NODES = 400;

/** A node, with the hero's reach there and its opponent's. */
interface Visit {
  readonly node: PublicNode;
  /** The first action that leads here. */
  readonly column: number;
  readonly own: Reach;
  readonly other: Reach;
}

/**
 * Heads-up on the river, plays every combo against every other down every line, with the reaches
 * moving through the tree together. Returns false, having observed nothing, if the tree is too big.
 */
export function enumerateRiver(
  root: PublicNode,
  actions: readonly Action[],
  other: Reach,
  observe: Observer,
): boolean {
  const { board, actor: hero } = root.hand;
  const own = Reach.certain().without(board);
  const starts = actions.map((action, column) => ({
    node: root.after(action),
    column,
    own,
    other,
  }));
  const endings = endingsOf(starts, hero);
  if (endings === undefined) return false;

  const showdown = new Showdown(board);
  const columns = actions.map(() => new Float64Array(COMBO_COUNT));
  for (const ending of endings) {
    const [loss, tie, win] = [-1, 0, 1].map((lead) =>
      payoffOf(ending.node.hand, hero, (position) => (position === hero ? lead : 0)),
    );
    showdown.addWinnings(ending.own, ending.other, { loss, tie, win }, columns[ending.column]);
  }
  const weights = new Float64Array(COMBO_COUNT);
  showdown.addWinnings(own, other, { loss: 1, tie: 1, win: 1 }, weights);
  for (const combo of own.combos) {
    observe(
      combo,
      columns.map((winnings) => winnings[combo]),
      weights[combo],
    );
  }
  return true;
}

function endingsOf(starts: readonly Visit[], hero: number): Visit[] | undefined {
  const visits = [...starts];
  // The loop also makes the visits that it adds.
  for (const visit of visits) {
    const { node } = visit;
    if (node.hand.phase !== 'betting') continue;
    const side = node.hand.actor === hero ? 'own' : 'other';
    for (const { action, reach } of node.split(visit[side]).branches) {
      visits.push({ ...visit, node: node.after(action), [side]: reach });
    }
    if (visits.length > MOST_NODES) return undefined;
  }
  return visits.filter(({ node }) => node.hand.phase !== 'betting');
}
