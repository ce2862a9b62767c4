/**
 * A parameter is declared once, as plain data. Its TypeScript type, its validation, the editor's
 * help, the sweep designer and the reference page all derive from the declaration.
 */

export type ParameterValue = number | boolean | string;

interface Declaration<Value extends ParameterValue> {
  readonly default: Value;
  /** The heading under which it is listed, such as `Call` or `Sizing`. */
  readonly group: string;
  /** One sentence. */
  readonly help: string;
  /** It is read only while these other parameters have these values. */
  readonly activeWhen?: Readonly<Record<string, ParameterValue>>;
  /** Other spellings that are accepted. */
  readonly aliases?: readonly string[];
}

export interface NumericParameter extends Declaration<number> {
  readonly kind: 'number' | 'integer';
  readonly min: number;
  readonly max: number;
  /** The stretch that is worth sweeping. */
  readonly sweep: readonly [from: number, to: number];
  /** Such as `probability`, `pots` or `big blinds`. */
  readonly unit: string;
}

export interface BooleanParameter extends Declaration<boolean> {
  readonly kind: 'boolean';
}

export interface ChoiceParameter<Option extends string = string> extends Declaration<Option> {
  readonly kind: 'choice';
  readonly options: readonly Option[];
}

/** Text in range notation, such as `QQ+, AKs, AQo:0.5`. */
export interface RangeParameter extends Declaration<string> {
  readonly kind: 'range';
}

/** Any text. Only an external program takes it, because nothing can check it. */
export interface TextParameter extends Declaration<string> {
  readonly kind: 'text';
}

/**
 * A data file, which `create` reads through its second argument. The default is the name of a bundled
 * one. Reading a config turns whatever is written into a pinned reference.
 */
export interface DataParameter extends Declaration<string> {
  readonly kind: 'data';
}

export type Parameter =
  | NumericParameter
  | BooleanParameter
  | ChoiceParameter
  | RangeParameter
  | TextParameter
  | DataParameter;

export type Parameters = Readonly<Record<string, Parameter>>;

/** The values that a strategy with these declarations is created with. */
export type ValuesOf<Declared extends Parameters> = {
  readonly [Name in keyof Declared]: ValueOf<Declared[Name]>;
};

type ValueOf<Declared extends Parameter> = Declared extends NumericParameter
  ? number
  : Declared extends BooleanParameter
    ? boolean
    : Declared extends ChoiceParameter<infer Option>
      ? Option
      : string;

export function defaultsOf<Declared extends Parameters>(declared: Declared): ValuesOf<Declared> {
  const entries = Object.entries(declared).map(([name, parameter]) => [name, parameter.default]);
  return Object.fromEntries(entries) as ValuesOf<Declared>;
}

export function isActive({ activeWhen = {} }: Parameter, values: ValuesOf<Parameters>): boolean {
  return Object.entries(activeWhen).every(([name, needed]) => values[name] === needed);
}
