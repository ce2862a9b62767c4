import type { PublicNode } from '../tree/public-node.ts';
import { Reach } from '../tree/reach.ts';
import { Menu } from './menu.ts';

const MENUS = new WeakMap<PublicNode, Menu>();

/** This takes the policy of every live combo. */
export function menuAt(node: PublicNode): Menu {
  let menu = MENUS.get(node);
  if (menu === undefined) {
    const { combos } = Reach.certain().without(node.hand.board);
    MENUS.set(node, (menu = new Menu(node.hand, node.policiesOf(combos))));
  }
  return menu;
}
