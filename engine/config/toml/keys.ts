/**
 * How a key of a file is declared: plain data, from which validation, editors and forms derive.
 * A strategy's `Parameter` is a `ScalarKey` too.
 */

export type Scalar =
  | { readonly kind: 'number' | 'integer'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'boolean' | 'text' }
  // Editors complete a bot reference, a strategy type, and a setting's or member's path from different lists.
  | { readonly kind: 'range' | 'data' | 'name' | 'bot' | 'panel' | 'strategy' | 'path' | 'member' };

interface Described {
  /** One sentence. */
  readonly help: string;
  readonly required?: boolean;
  readonly aliases?: readonly string[];
}

export type ScalarKey = Scalar & Described & { readonly default?: number | boolean | string };

export interface ListKey extends Described {
  readonly kind: 'list';
  /** Absent when the items depend on another key. */
  readonly item?: Scalar;
  /** A single item may be written without the brackets. */
  readonly orOne?: true;
}

export interface TableKey extends Described {
  /** `[one]` or `[[many]]`. */
  readonly kind: 'table' | 'tables';
  /** Absent when the keys depend on the bot or the strategy. */
  readonly keys?: Keys;
}

export type Key = ScalarKey | ListKey | TableKey;

export type Keys = Readonly<Record<string, Key>>;

export type ScalarValue<Declared> = Declared extends { kind: 'number' | 'integer' }
  ? number
  : Declared extends { kind: 'boolean' }
    ? boolean
    : Declared extends { options: readonly (infer Option)[] }
      ? Option
      : string;

export function isTableKey(key: Key): key is TableKey {
  return key.kind === 'table' || key.kind === 'tables';
}

/** The declared name for each accepted spelling. */
export function spellingsOf(keys: Keys): Map<string, string> {
  return new Map(
    Object.entries(keys).flatMap(([name, { aliases = [] }]) =>
      [name, ...aliases].map((spelling) => [spelling, name] as const),
    ),
  );
}
