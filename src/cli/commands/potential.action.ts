import type { Potential } from '../../../engine/equity/potential.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { describeRange } from '../../../engine/ranges/range-as-read.ts';
import { answerPotential, POTENTIAL_QUERY } from '../../host/text-queries.ts';
import { formatTable, print, printJson } from '../output.ts';
import {
  answerBatch,
  formatMargin,
  formatPercent,
  type QueryOptions,
  tellWarnings,
} from './equity-queries.ts';

export interface PotentialOptions extends QueryOptions {
  readonly range?: string;
  readonly opponents?: number;
  readonly counting?: boolean;
}

const MEANINGS = [
  ['hs', 'ahead now'],
  ['ppot', 'pulls ahead when behind'],
  ['npot', 'falls behind when ahead'],
  ['nutpot', 'completes to about the nuts'],
  ['rpot', 'completes and still loses'],
  ['ehs', 'ahead at the river'],
  ['equity', 'share of the pot'],
] as const;

export async function potential(
  hole: string | undefined,
  options: PotentialOptions,
): Promise<void> {
  if (options.batch !== undefined && hole === undefined) {
    return answerBatch(options.batch, POTENTIAL_QUERY, (query) =>
      answerPotential({ ...options, ...query }),
    );
  }
  if (options.batch !== undefined || hole === undefined) {
    throw new InputError('give either a hand, as in "potential AhKh --board Qh7h2c", or --batch');
  }
  const result = answerPotential({ ...options, hole });
  tellWarnings(result);
  if (options.json) return printJson(result);
  print(describe(result));
  if (options.range !== undefined) print(`The range was read as ${describeRange(options.range)}.`);
}

const NOTES = {
  exact: 'Exact.',
  monte_carlo: 'Sampled against the strongest opponent, with 95% intervals.',
  counting:
    'Counted against the strongest opponent. There is no noise, but there is a bias: in tests, up ' +
    'to about 0.2 points against five opponents and 0.4 against nine.',
};

function describe(result: Potential): string {
  const rows = MEANINGS.map(([name, meaning]) => [
    name,
    meaning,
    formatPercent(result[name]),
    result.method === 'exact' ? '' : precisionOf(name, result),
  ]);
  return `${formatTable(rows, 2)}\n\n${NOTES[result.method]}`;
}

function precisionOf(name: (typeof MEANINGS)[number][0], { method, stdErrs }: Potential): string {
  if (name === 'nutpot') return 'exact';
  return method === 'counting' ? 'approximate' : formatMargin(stdErrs[name]);
}
