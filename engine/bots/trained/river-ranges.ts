import { boardKey, type Card } from '../../cards/card.ts';
import { BoundedCache } from '../../ranges/bounded-cache.ts';
import { COMBO_COUNT, HOLDINGS } from '../../ranges/combos.ts';
import { HandRange } from '../../ranges/hand-range.ts';
import { type Both, both, positionsOf } from '../../solver/spot.ts';
import { type Policy, probabilityOf } from '../../strategy/policy.ts';
import { type Action, raiseTo } from '../../table/action.ts';
import { actionOf, handAfter, type PublicLine, stepThrough } from '../../table/hand-record.ts';
import type { TableView } from '../../table/table-view.ts';
import type { Cleaning } from './cleaning.ts';
import type { Playbook } from './playbook.ts';
import { chanceOfSmaller } from './translation.ts';

/** No action rules a holding out, since the opponent need not play as the blueprint does. */
const LEAST_CHANCE = 0.02;
const KEPT_BOARDS = 16;

/** What two players hold as the river begins, if both have played by a playbook. */
export class RiverRanges {
  readonly #playbook: Playbook;
  readonly #cleaning: Cleaning;
  readonly #buckets = new BoundedCache<Uint16Array>(KEPT_BOARDS);

  constructor(playbook: Playbook, cleaning: Cleaning) {
    this.#playbook = playbook;
    this.#cleaning = cleaning;
  }

  after(line: PublicLine): Both<number[]> {
    const positions = positionsOf(handAfter(line));
    const ranges = both(() => HandRange.uniform().removeCards(line.board));
    for (const table of stepThrough(line)) {
      const played = line.actions.at(table.actions.length);
      const player = positions.indexOf(table.actor);
      if (played && player >= 0) this.#narrow(ranges[player], table, actionOf(played));
    }
    return both((player) => [...ranges[player].weights]);
  }

  #narrow(range: HandRange, table: TableView, action: Action): void {
    const page = this.#playbook.pageAt(table, this.#cleaning);
    if (page === undefined) return;
    const buckets = this.#bucketsOn(table.board);
    const policies = new Map([...new Set(buckets)].map((bucket) => [bucket, page(bucket)]));
    const readings = readingsOf(action, [...policies.values()], table);
    const chanceIn = (policy: Policy = []): number =>
      readings.reduce((total, [one, share]) => total + share * probabilityOf(policy, one), 0);
    range.scaleBy((_, combo) => Math.max(LEAST_CHANCE, chanceIn(policies.get(buckets[combo]))));
  }

  #bucketsOn(board: readonly Card[]): Uint16Array {
    return this.#buckets.get(boardKey(board), () => {
      const buckets = new Uint16Array(COMBO_COUNT);
      for (const combo of HandRange.uniform().removeCards(board).combos()) {
        buckets[combo] = this.#playbook.bucketOf(HOLDINGS[combo], board);
      }
      return buckets;
    });
  }
}

/** The actions of the policies that an action stands for, each with its share. */
function readingsOf(action: Action, policies: Policy[], table: TableView): [Action, number][] {
  if (action.kind !== 'raise') return [[action, 1]];
  const totals = policies.flat().flatMap(({ action: one }) => (one.kind === 'raise' ? one.to : []));
  const below = Math.max(...totals.filter((total) => total <= action.to));
  const above = Math.min(...totals.filter((total) => total > action.to));
  if (below === -Infinity) return [[raiseTo(above), 1]];
  if (above === Infinity) return [[raiseTo(below), 1]];
  const sizeOf = (to: number): number => (to - table.currentBet) / (table.pot + table.toCall);
  const chance = chanceOfSmaller(sizeOf(action.to), sizeOf(below), sizeOf(above));
  return [
    [raiseTo(below), chance],
    [raiseTo(above), 1 - chance],
  ];
}
