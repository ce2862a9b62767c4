import type {
  BooleanParameter,
  NumericParameter,
  ParameterValue,
  RangeParameter,
} from '../../strategy/parameters.ts';

/** What a number measures, and the values that make sense for it. */
export type Scale = Pick<NumericParameter, 'kind' | 'unit' | 'min' | 'max'>;

export const PROBABILITY: Scale = { kind: 'number', unit: 'probability', min: 0, max: 1 };
export const SHARE: Scale = { kind: 'number', unit: 'share', min: 0, max: 1 };
export const FACTOR: Scale = { kind: 'number', unit: 'factor', min: 0, max: 10 };
export const EXPONENT: Scale = { kind: 'number', unit: 'exponent', min: 0, max: 4 };
export const POTS: Scale = { kind: 'number', unit: 'pots', min: 0.1, max: 5 };
export const BIG_BLINDS: Scale = { kind: 'number', unit: 'big blinds', min: 0, max: 1000 };
export const RAISE_BLINDS: Scale = { ...BIG_BLINDS, min: 2, max: 100 };
export const BET_MULTIPLE: Scale = { kind: 'number', unit: 'times the bet', min: 2, max: 10 };
export const OPPONENTS: Scale = { kind: 'integer', unit: 'opponents', min: 0, max: 9 };
export const OUTS: Scale = { kind: 'integer', unit: 'outs', min: 1, max: 21 };

export interface ParameterGroup {
  number(
    scale: Scale,
    value: number,
    sweep: NumericParameter['sweep'],
    help: string,
  ): NumericParameter;
  /** How often a line is taken. The whole stretch from never to always is worth sweeping. */
  chance(value: number, help: string): NumericParameter;
  toggle(value: boolean, help: string): BooleanParameter;
  range(text: string, help: string): RangeParameter;
}

/** Declares parameters that share a heading, and perhaps a mode outside which they are not read. */
export function parameterGroup(
  group: string,
  activeWhen?: Readonly<Record<string, ParameterValue>>,
): ParameterGroup {
  const shared = activeWhen === undefined ? { group } : { group, activeWhen };
  return {
    number: (scale, value, sweep, help) => ({ ...scale, default: value, sweep, help, ...shared }),
    chance: (value, help) => ({ ...PROBABILITY, default: value, sweep: [0, 1], help, ...shared }),
    toggle: (value, help) => ({ kind: 'boolean', default: value, help, ...shared }),
    range: (text, help) => ({ kind: 'range', default: text, help, ...shared }),
  };
}
