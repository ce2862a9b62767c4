// External-sampling Monte Carlo CFR (Lanctot, Waugh, Zinkevich and Bowling, 2009). One seat, the
// hero, tries each of its actions, while the others play one action by their present strategy.
import { nextBelow, nextFraction } from './random';
import { bucketOf, edgeOf, Holding, Node, Root } from './records';

const MOST_SEATS = 6;
const MOST_EDGES = 8;
const MOST_DEPTH = 256;
const RIVER: u32 = 3;

/** How often a walk also follows a random action of another seat, and how much that counts. */
const DETOUR_CHANCE: f32 = 0.03;
const DETOUR_WEIGHT: f32 = 0.05;

/**
 * Most walks skip an action whose regret is this many pots below zero, before the flop, on it and on
 * the turn. Earlier streets are visited more, so luck alone takes their regrets further.
 */
const HOPELESS = memory.data<f32>([3000, 400, 200]);
const SKIPPING_WALKS: f32 = 0.95;

/** For each level of the walk, a chance and a value for each edge. */
const FRAMES = memory.data(MOST_DEPTH * MOST_EDGES * 8, 16);
const FRAME_BYTES = MOST_EDGES * 8;
const VALUES = MOST_EDGES * 4;
/** By street, where its buckets' cells start, and how many each has. */
const STREETS = memory.data(4 * 8);
/** By seat, what it shows down, and for each street where its bucket's cells start. */
const SHOWDOWNS = memory.data(MOST_SEATS * 4);
const BUCKETS = memory.data(MOST_SEATS * 16);

let graph: usize, regrets: usize, averages: usize, visits: usize;
let roots: usize, rootCount: u32, seats: u32;
let deals: usize, boards: u32, holdings: u32;
let regretWeight: f32, averageWeight: f32;
let hero: u32, skipping: bool;

export function setTables(ofGraph: usize, ofRegrets: usize, sums: usize, counts: usize): void {
  graph = ofGraph;
  regrets = ofRegrets;
  averages = sums;
  visits = counts;
}

export function setStreet(street: u32, start: u32, width: u32): void {
  store<u32>(STREETS + 8 * street, start);
  store<u32>(STREETS + 8 * street, width, 4);
}

export function setRoots(address: usize, count: u32, seatCount: u32): void {
  roots = address;
  rootCount = count;
  seats = seatCount;
}

export function setDeals(address: usize, boardCount: u32, holdingsEach: u32): void {
  deals = address;
  boards = boardCount;
  holdings = holdingsEach;
}

export function setWeights(ofRegrets: f32, ofAverages: f32): void {
  regretWeight = ofRegrets;
  averageWeight = ofAverages;
}

export function iterate(count: u32): void {
  for (let iteration: u32 = 0; iteration < count; iteration++) {
    // Each seat takes its turn at a deal, while that deal's cells are in the processor's cache.
    hero = iteration % seats;
    if (hero === 0) seatHoldings();
    skipping = nextFraction() < SKIPPING_WALKS;
    const root = changetype<Root>(roots + nextBelow(rootCount) * offsetof<Root>());
    walk(root.node, root.pot, (1 << seats) - 1, 1, FRAMES);
  }
}

function seatHoldings(): void {
  const board = deals + nextBelow(boards) * holdings * offsetof<Holding>();
  let taken: u32 = 0;
  for (let seat: u32 = 0; seat < seats; seat++) {
    let pick = nextBelow(holdings);
    while (taken & (1 << pick)) pick = nextBelow(holdings);
    taken |= 1 << pick;
    const holding = changetype<Holding>(board + pick * offsetof<Holding>());
    store<u32>(SHOWDOWNS + 4 * seat, holding.value);
    for (let street: u32 = 0; street <= RIVER; street++) {
      const start = load<u32>(STREETS + 8 * street);
      const width = load<u32>(STREETS + 8 * street, 4);
      store<u32>(BUCKETS + 16 * seat + 4 * street, start + width * bucketOf(holding, street));
    }
  }
}

function add(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

/** Stacks are equal, so there is one pot. */
function heroShare(live: u32): f32 {
  const own = load<u32>(SHOWDOWNS + 4 * hero);
  let winners: f32 = 0;
  for (let rest = live; rest !== 0; rest &= rest - 1) {
    const value = load<u32>(SHOWDOWNS + 4 * ctz(rest));
    if (value > own) return 0;
    if (value === own) winners += 1;
  }
  return 1 / winners;
}

/** Writes to the frame a chance for each edge, in proportion to its positive regret. */
function matchRegrets(row: usize, edges: u32, frame: usize): void {
  let total: f32 = 0;
  for (let edge: u32 = 0; edge < edges; edge++) {
    const regret = load<f32>(row + 4 * edge);
    const positive = select<f32>(regret, 0, regret > 0);
    store<f32>(frame + 4 * edge, positive);
    total += positive;
  }
  const even: f32 = total > 0 ? 0 : <f32>1 / <f32>edges;
  const scale: f32 = total > 0 ? <f32>1 / total : 0;
  for (let edge: u32 = 0; edge < edges; edge++) {
    store<f32>(frame + 4 * edge, load<f32>(frame + 4 * edge) * scale + even);
  }
}

/** What the hero takes from here on, less what it has yet to pay. `live` has a bit for each seat. */
function walk(at: u32, pot: f32, live: u32, weight: f32, frame: usize): f32 {
  if (at === 0) return pot * heroShare(live);
  const node = changetype<Node>(graph + 4 * at);
  let waiting = live;
  for (let skipped: u8 = 0; skipped < node.actor; skipped++) waiting &= waiting - 1;
  const seat = ctz(waiting);
  const row: usize = 4 * (load<u32>(BUCKETS + 16 * seat + 4 * <u32>node.street) + node.row);
  matchRegrets(regrets + row, node.edges, frame);
  if (seat === hero) return tryEach(node, regrets + row, pot, live, weight, frame);

  add(visits + 4 * node.situation, weight * averageWeight);
  let dice = nextFraction();
  let chosen: u32 = 0;
  for (let edge: u32 = 0; edge < node.edges; edge++) {
    const chance = load<f32>(frame + 4 * edge);
    add(averages + row + 4 * edge, chance * weight * averageWeight);
    if (dice >= 0 && chance > 0) chosen = edge;
    dice -= chance;
  }
  // Self-play alone never learns to answer what it does not do, and other bots do such things.
  if (weight === 1 && nextFraction() < DETOUR_CHANCE) {
    follow(node, nextBelow(node.edges), seat, pot, live, DETOUR_WEIGHT, frame);
  }
  return follow(node, chosen, seat, pot, live, weight, frame);
}

function follow(
  node: Node,
  index: u32,
  seat: u32,
  pot: f32,
  live: u32,
  weight: f32,
  frame: usize,
): f32 {
  const edge = edgeOf(node, index);
  const left = node.canFold && index === 0 ? live ^ (1 << seat) : live;
  return walk(edge.child, pot + pot * edge.paid, left, weight, frame + FRAME_BYTES);
}

function tryEach(node: Node, row: usize, pot: f32, live: u32, weight: f32, frame: usize): f32 {
  const maySkip = skipping && node.street !== RIVER;
  const hopeless = maySkip ? -load<f32>(HOPELESS + 4 * <u32>node.street) * pot * regretWeight : 0;
  let expected: f32 = 0;
  let skipped: u32 = 0;
  for (let index: u32 = 0; index < node.edges; index++) {
    const edge = edgeOf(node, index);
    const chance = load<f32>(frame + 4 * index);
    let value: f32 = 0;
    if (maySkip && chance === 0 && edge.child !== 0 && load<f32>(row + 4 * index) < hopeless) {
      skipped |= 1 << index;
    } else if (index > 0 || !node.canFold) {
      value = follow(node, index, hero, pot, live, weight, frame) - pot * edge.paid;
    }
    store<f32>(frame + 4 * index, value, VALUES);
    expected += chance * value;
  }
  for (let index: u32 = 0; index < node.edges; index++) {
    if (skipped & (1 << index)) continue;
    add(row + 4 * index, (load<f32>(frame + 4 * index, VALUES) - expected) * weight * regretWeight);
  }
  return expected;
}
