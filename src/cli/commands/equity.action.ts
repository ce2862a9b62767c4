import type { RangeEquity } from '../../../engine/equity/range-equity.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { formatRange, parseRange } from '../../../engine/ranges/notation.ts';
import { answerEquity, EQUITY_QUERY } from '../../host/text-queries.ts';
import { formatTable, print, printJson } from '../output.ts';
import { answerBatch, formatMargin, formatPercent, type QueryOptions } from './equity-queries.ts';

export interface EquityOptions extends QueryOptions {
  readonly dead?: string;
  readonly exact?: boolean;
}

const WIDEST_RANGE = 60;

export async function equity(players: string[], options: EquityOptions): Promise<void> {
  if (options.batch !== undefined) {
    if (players.length > 0) throw new InputError('give either ranges or --batch, not both');
    return answerBatch(options.batch, EQUITY_QUERY, (query) =>
      answerEquity({ ...options, ...query }),
    );
  }
  const result = answerEquity({ ...options, players });
  if (options.json) printJson(result);
  else print(describe(players, result));
}

/** Each range is shown as it was read, since tools disagree on what the likes of `T9s+` mean. */
function describe(players: readonly string[], result: RangeEquity): string {
  const isExact = result.method === 'exact';
  const rows = players.map(parseRange).map((range, seat) => {
    const text = formatRange(range);
    return [
      text.length > WIDEST_RANGE ? `${text.slice(0, WIDEST_RANGE - 1)}…` : text,
      String(Number(range.total().toPrecision(6))),
      formatPercent(result.equity[seat]),
      isExact ? '' : formatMargin(result.stdErr[seat]),
    ];
  });
  const deals = result.samples.toLocaleString('en-US');
  const method = isExact ? 'Exact.' : `Sampled from ${deals} deals, with 95% intervals.`;
  return `${formatTable([['Range', 'Combos', 'Equity', ''], ...rows])}\n\n${method}`;
}
