import { z } from 'zod';
import { parseCards, parseHolding } from '../../engine/cards/card.ts';
import { handPotential, type Potential } from '../../engine/equity/potential.ts';
import { rangeEquity, type RangeEquity } from '../../engine/equity/range-equity.ts';
import { MAX_SAMPLES, MIN_SAMPLES } from '../../engine/equity/settings.ts';
import { InputError } from '../../engine/problems/diagnostic.ts';
import { readRange, type Warned } from '../../engine/ranges/notation.ts';

// Questions with their cards and ranges as text, as the commands and the library take them.

const SHARED_KEYS = {
  board: z.string().optional(),
  samples: z.int().min(MIN_SAMPLES).max(MAX_SAMPLES).optional(),
  seed: z.int().min(0).optional(),
};

export const EQUITY_QUERY = z.object({
  players: z.array(z.string()),
  dead: z.string().optional(),
  exact: z.boolean().optional(),
  ...SHARED_KEYS,
});

export const POTENTIAL_QUERY = z.object({
  hole: z.string(),
  range: z.string().optional(),
  opponents: z.number().optional(),
  counting: z.boolean().optional(),
  ...SHARED_KEYS,
});

export function answerEquity(query: z.output<typeof EQUITY_QUERY>): Warned<RangeEquity> {
  const { players, board = '', dead = '', exact, samples, seed } = query;
  const readings = players.map((text, seat) => readPart(`player ${seat + 1}`, text, readRange));
  const answer = rangeEquity({
    players: readings.map(({ range }) => range),
    board: readPart('board', board, parseCards),
    dead: readPart('dead cards', dead, parseCards),
    exact,
    samples,
    seed,
  });
  return withWarnings(
    answer,
    readings.flatMap(({ warnings }) => warnings),
  );
}

export function answerPotential(query: z.output<typeof POTENTIAL_QUERY>): Warned<Potential> {
  const { hole, board = '', range, opponents, counting, samples, seed } = query;
  const reading = range === undefined ? undefined : readRange(range);
  const answer = handPotential({
    hole: readPart('hole', hole, parseHolding),
    board: readPart('board', board, parseCards),
    range: reading?.range,
    opponents,
    counting,
    samples,
    seed,
  });
  return withWarnings(answer, reading?.warnings ?? []);
}

function withWarnings<Answer extends object>(
  answer: Answer,
  warnings: readonly string[],
): Warned<Answer> {
  return warnings.length === 0 ? answer : { ...answer, warnings };
}

/** Parses one part of a query, and says which part if that fails. */
function readPart<Part>(name: string, text: string, parse: (text: string) => Part): Part {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}
