// Commander parsers for the flags that take numbers.
import { InvalidArgumentError } from 'commander';
import { parseTypedNumber, parseTypedNumbers } from '../../engine/math/typed-numbers.ts';
import { InputError } from '../../engine/problems/diagnostic.ts';

export function wholeNumber(min: number, max: number): (text: string) => number {
  return bounded('whole', min, max);
}

export function decimal(min: number, max: number): (text: string) => number {
  return bounded('decimal', min, max);
}

function bounded(kind: 'whole' | 'decimal', min: number, max: number): (text: string) => number {
  const demand = `It must be a ${kind === 'whole' ? 'whole ' : ''}number from ${min} to ${max}`;
  return (text) => {
    const value = asArgument(demand, () => parseTypedNumber(text, kind));
    if (value < min || value > max) throw new InvalidArgumentError(`${demand}.`);
    return value;
  };
}

/** A list of chips or of money. */
export function amounts(text: string): number[] {
  const demand = 'It must be a list of numbers, each 0 or more';
  return asArgument(demand, () => {
    const values = parseTypedNumbers(text, 'amount');
    const negative = values.findIndex((value) => value < 0);
    if (negative >= 0) throw new InputError(`item ${negative + 1} is ${values[negative]}`);
    return values;
  });
}

function asArgument<Value>(demand: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InvalidArgumentError(`${demand}, but ${error.message}.`);
  }
}
