import type { RangeEquity } from '../../../engine/equity/range-equity.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { rangeAsRead } from '../../../engine/ranges/range-as-read.ts';
import { answerEquity, EQUITY_QUERY } from '../../host/text-queries.ts';
import { formatTable, print, printJson } from '../output.ts';
import {
  answerBatch,
  formatMargin,
  formatPercent,
  type QueryOptions,
  tellWarnings,
} from './equity-queries.ts';

export interface EquityOptions extends QueryOptions {
  readonly dead?: string;
  readonly exact?: boolean;
}

export async function equity(players: string[], options: EquityOptions): Promise<void> {
  if (options.batch !== undefined) {
    if (players.length > 0) throw new InputError('give either ranges or --batch, not both');
    return answerBatch(options.batch, EQUITY_QUERY, (query) =>
      answerEquity({ ...options, ...query }),
    );
  }
  const result = answerEquity({ ...options, players });
  tellWarnings(result);
  if (options.json) printJson(result);
  else print(describe(players, result));
}

function describe(players: readonly string[], result: RangeEquity): string {
  const isExact = result.method === 'exact';
  const rows = players
    .map(rangeAsRead)
    .map(({ hands, combos }, seat) => [
      hands,
      combos,
      formatPercent(result.equity[seat]),
      isExact ? '' : formatMargin(result.stdErr[seat]),
    ]);
  const deals = result.samples.toLocaleString('en-US');
  const method = isExact ? 'Exact.' : `Sampled from ${deals} deals, with 95% intervals.`;
  return `${formatTable([['Range', 'Combos', 'Equity', ''], ...rows])}\n\n${method}`;
}
