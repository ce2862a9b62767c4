import { InputError } from '../../problems/diagnostic.ts';
import { comboOf } from '../../ranges/combos.ts';
import type { StrategyContext } from '../../strategy/context.ts';
import type { ValuesOf } from '../../strategy/parameters.ts';
import { groupBy, oneByOne, type Policies, sameForAll } from '../../strategy/policies.ts';
import { ABSTENTION, type Policy } from '../../strategy/policy.ts';
import { type DataOf, defineStrategy } from '../../strategy/registry.ts';
import type { ContextOf, Strategy } from '../../strategy/strategy.ts';
import type { TableView } from '../../table/table-view.ts';
import { TRAINED_PARAMETERS } from './parameters.ts';
import { Playbook } from './playbook.ts';
import { RiverRanges } from './river-ranges.ts';
import { isHeadsUpRiver, RiverSolver } from './river.ts';

type Values = ValuesOf<typeof TRAINED_PARAMETERS>;

export const trained = defineStrategy({
  type: 'trained',
  summary: 'Plays what a training by self-play has learnt, from its data file.',
  parameters: TRAINED_PARAMETERS,
  create: (values, dataOf) => new TrainedStrategy(values, dataOf),
});

class TrainedStrategy implements Strategy {
  readonly #values: Values;
  readonly #dataOf: DataOf;
  #opened: Playbook | undefined;
  #river: RiverSolver | undefined;

  constructor(values: Values, dataOf: DataOf) {
    this.#values = values;
    this.#dataOf = dataOf;
  }

  isApplicable({ table }: StrategyContext): boolean {
    return this.#playsAt(table) && (this.#solves(table) || this.#playbook.hasPageAt(table));
  }

  policy(context: StrategyContext): Policy {
    const { table, hole } = context;
    if (this.#solves(table)) return this.#solver.policiesAt(table)(comboOf(...hole));
    const page = this.#playbook.pageAt(table, this.#values);
    return page?.(context.ask(this.#playbook.bucketOf)) ?? ABSTENTION;
  }

  policies(table: TableView, combos: Uint16Array, contextOf: ContextOf): Policies {
    if (!this.#playsAt(table)) return sameForAll(combos, ABSTENTION);
    if (this.#solves(table)) return oneByOne(combos, this.#solver.policiesAt(table));
    const page = this.#playbook.pageAt(table, this.#values);
    if (page === undefined) return sameForAll(combos, ABSTENTION);
    const bucketAt = (place: number): number =>
      contextOf(combos[place]).ask(this.#playbook.bucketOf);
    return groupBy(combos.length, bucketAt, (place) => page(bucketAt(place)));
  }

  #playsAt(table: TableView): boolean {
    const { seats, street } = table;
    const { streets, min_seats, max_seats, max_stack_bb } = this.#values;
    const isOwnStreet = streets === 'all' || (streets === 'preflop') === (street === 'preflop');
    const isOwnDepth = max_stack_bb === 0 || startingDepth(table) <= max_stack_bb;
    return isOwnStreet && isOwnDepth && seats >= min_seats && seats <= max_seats;
  }

  #solves(table: TableView): boolean {
    return this.#values.solve_river && isHeadsUpRiver(table);
  }

  /** Opened at the first decision, so that a member which never plays costs nothing. */
  get #playbook(): Playbook {
    return (this.#opened ??= open(this.#values.data, this.#dataOf));
  }

  get #solver(): RiverSolver {
    const { river_iterations } = this.#values;
    this.#river ??= new RiverSolver(
      new RiverRanges(this.#playbook, this.#values),
      river_iterations,
    );
    return this.#river;
  }
}

/** It stays the same through a hand, so that one member plays all of it. */
function startingDepth({ setup: { stacks, bigBlind }, actor }: TableView): number {
  const largestOther = Math.max(...stacks.filter((_, position) => position !== actor));
  return Math.min(stacks[actor], largestOther) / bigBlind;
}

function open(reference: string, dataOf: DataOf): Playbook {
  const body = dataOf(reference);
  try {
    return Playbook.of(body);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot play the data file "${reference}": ${error.message}`);
  }
}
