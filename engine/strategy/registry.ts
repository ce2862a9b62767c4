import { InputError } from '../problems/diagnostic.ts';
import { didYouMean, nearestName } from '../problems/nearest-name.ts';
import type { Parameters, ValuesOf } from './parameters.ts';
import type { ServedPolicies } from './served-policies.ts';
import type { Strategy } from './strategy.ts';

/** The type that nests other strategies. It belongs to the framework and cannot be registered. */
export const MODULAR = 'modular';

export interface StrategyDescription<Declared extends Parameters = Parameters> {
  /** The name that a bot file gives as `type`. */
  readonly type: string;
  /** One sentence on how it plays. */
  readonly summary: string;
  readonly parameters: Declared;
  /** It needs sessions to show what it can do. Said here for whoever cannot build it. */
  readonly learns?: boolean;
}

/**
 * The unpacked body of the data file that a `data` parameter's value stands for, at offset 0 of a
 * buffer of its own. It is shared, so never write to it: one file gives the same object for as long
 * as anyone holds it. Throws an InputError that says why it cannot.
 */
export type DataOf = (reference: string) => Uint8Array;

const withoutData: DataOf = (reference) => {
  throw new InputError(`cannot read the data file "${reference}": this registry has no data files`);
};

export interface StrategyType<
  Declared extends Parameters = Parameters,
> extends StrategyDescription<Declared> {
  /** `dataOf` may be called at any later time, so that a file is loaded only if it is played. */
  create(values: ValuesOf<Declared>, dataOf: DataOf): Strategy;
}

/** Only infers the type of `create`'s argument from the declarations. */
export function defineStrategy<const Declared extends Parameters>(
  definition: StrategyType<Declared>,
): StrategyType<Declared> {
  return definition;
}

export class StrategyRegistry {
  readonly dataOf: DataOf;
  /** Without it no served strategy can be built, so nothing starts unless the host provides for it. */
  readonly served: ServedPolicies | undefined;
  #types = new Map<string, StrategyType>();
  #withheld = new Map<string, InputError>();

  constructor(dataOf = withoutData, served?: ServedPolicies) {
    this.dataOf = dataOf;
    this.served = served;
  }

  /** The same types, and served strategies too. */
  serving(served: ServedPolicies): StrategyRegistry {
    const registry = new StrategyRegistry(this.dataOf, served);
    registry.#types = this.#types;
    registry.#withheld = this.#withheld;
    return registry;
  }

  register<Declared extends Parameters>(definition: StrategyType<Declared>): void {
    if (definition.type === MODULAR || this.#types.has(definition.type)) {
      throw new InputError(`the strategy type "${definition.type}" is already registered`);
    }
    this.#types.set(definition.type, definition as StrategyType);
  }

  /** Asking for the type then gives this error, in place of one that calls it unknown. */
  withhold(type: string, reason: InputError): void {
    this.#withheld.set(type, reason);
  }

  get(type: string): StrategyType {
    const definition = this.#types.get(type);
    if (definition !== undefined) return definition;
    const nearest = nearestName(type, this.#types.keys());
    throw (
      this.#withheld.get(type) ??
      new InputError(`unknown strategy type "${type}"${didYouMean(nearest)}`)
    );
  }

  /** Plain data, in the order of registration: all that validation and editors need. */
  describe(): StrategyDescription[] {
    return Array.from(this.#types.values(), ({ type, summary, parameters, learns }) => ({
      type,
      summary,
      parameters,
      ...(learns && { learns }),
    }));
  }
}
