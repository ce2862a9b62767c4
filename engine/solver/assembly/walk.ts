/**
 * One pass over the tree. The opponent's reach goes down a block, the blocks after it are walked on
 * each next card, and the hero's values come back up. What the opponent never reaches is skipped.
 */
import { addUp, blend, isEmpty, split, takeBest } from './decisions';
import { valueEndings } from './endings';
import { LEARN, RESPOND, hero, mode } from './pass';
import { Block, Board, DEAL, DECISION, FOLD, NODE_BYTES, Node } from './records';
import { SHOWDOWN, Side, nodeAt, sideOf } from './records';

/** The roots must have their reach. */
export function walk(block: Block, board: Board): void {
  descend(block, board);
  let next = block.next ? board.next : null;
  while (next) {
    visit(block, next);
    collect(block, next);
    next = next.sibling;
  }
  ascend(block, board);
}

export function descend(block: Block, board: Board): void {
  const opponent = sideOf(board, 1 - hero);
  for (let at = block.nodes; at < block.end; at += NODE_BYTES) {
    const node = nodeAt(at);
    if (node.kind === DEAL) memory.fill(node.values, 0, sideOf(board, hero).bytes);
    if (node.kind !== DECISION) continue;
    if (node.reach === 0 || node.player === hero || node.childCount === 1) passOn(node);
    else if (mode === LEARN) split(node, opponent, opponent.regrets, opponent.averages);
    else split(node, opponent, opponent.averages, 0);
  }
}

function passOn(node: Node): void {
  for (let action = 0; action < node.childCount; action++) {
    nodeAt(changetype<usize>(node.firstChild) + action * NODE_BYTES).reach = node.reach;
  }
}

/** Walks all that follows the block's deals on one next board. The roots there keep their values. */
export function visit(block: Block, board: Board): void {
  let next = block.next;
  while (next) {
    for (let at = next.nodes; at < next.rootsEnd; at += NODE_BYTES) carryReach(nodeAt(at), board);
    walk(next, board);
    next = next.sibling;
  }
}

function carryReach(root: Node, board: Board): void {
  const before = root.deal.reach;
  root.reach = 0;
  if (before === 0) return;
  const side = sideOf(board, 1 - hero);
  const reach = root.ownReach;
  const places = side.places;
  const chance = board.chance;
  const count = side.count;
  if (count > 0) v128.store(reach + side.bytes - 16, f32x4.splat(0));
  for (let at = 0; at < count; at++) {
    store<f32>(reach + at * 4, chance * load<f32>(before + load<u16>(places + at * 2) * 4));
  }
  if (isEmpty(reach, side.bytes)) memory.fill(root.values, 0, sideOf(board, hero).bytes);
  else root.reach = reach;
}

/** Adds what `visit` left to the values of the deals, once for each copy of the board. */
export function collect(block: Block, board: Board): void {
  const side = sideOf(board, hero);
  const count = side.count;
  let next = block.next;
  while (next) {
    for (let at = next.nodes; at < next.rootsEnd; at += NODE_BYTES) {
      const deal = nodeAt(at).deal;
      if (deal.reach === 0) continue;
      const from = nodeAt(at).values;
      const to = deal.values;
      for (let copy = 0, places = side.places; copy < board.copies; copy++, places += count * 2) {
        for (let holding = 0; holding < count; holding++) {
          const sum = to + load<u16>(places + holding * 2) * 4;
          store<f32>(sum, load<f32>(sum) + load<f32>(from + holding * 4));
        }
      }
    }
    next = next.sibling;
  }
}

export function ascend(block: Block, board: Board): void {
  const own = sideOf(board, hero);
  valueAll(block, board, FOLD);
  valueAll(block, board, SHOWDOWN);
  for (let at = block.end - NODE_BYTES; at >= block.nodes; at -= NODE_BYTES) {
    const node = nodeAt(at);
    if (node.reach === 0) continue;
    if (node.kind !== DECISION) levelTwins(node.values, own);
    else if (node.player !== hero || node.childCount === 1) addUp(node, own.bytes);
    else if (mode === RESPOND) takeBest(node, own.bytes);
    else blend(node, own, mode === LEARN ? own.regrets : own.averages, mode === LEARN);
  }
}

const WAITING = memory.data(4 * 4, 4);

function valueAll(block: Block, board: Board, kind: i32): void {
  let waiting = 0;
  for (let at = block.nodes; at < block.end; at += NODE_BYTES) {
    if (nodeAt(at).kind !== kind || nodeAt(at).reach === 0) continue;
    for (let lane = waiting++; lane < 4; lane++) store<usize>(lane * 4, at, WAITING);
    if (waiting < 4) continue;
    valueWaiting(board, kind);
    waiting = 0;
  }
  if (waiting > 0) valueWaiting(board, kind);
}

function valueWaiting(board: Board, kind: i32): void {
  valueEndings(
    sideOf(board, hero),
    sideOf(board, 1 - hero),
    kind === SHOWDOWN,
    load<Node>(WAITING),
    load<Node>(WAITING, 4),
    load<Node>(WAITING, 8),
    load<Node>(WAITING, 12),
  );
}

/**
 * A board stands for its copies only while holdings that differ by suit alone play exactly alike.
 * Rounding would part them, and regret matching would widen the gap.
 */
function levelTwins(values: usize, side: Side): void {
  if (side.twins === 0) return;
  for (let at = 0; at < side.count; at++) {
    store<f32>(values + at * 4, load<f32>(values + load<u16>(side.twins + at * 2) * 4));
  }
}
