import { sum } from '../../../engine/math/sum.ts';
import { InputError } from '../../../engine/problems/diagnostic.ts';
import { MIN_SEATS } from '../../../engine/table/hand-setup.ts';
import { icmEquities, MAX_ICM_PLAYERS } from '../../../engine/table/icm.ts';
import { whyNotPayouts } from '../../../engine/table/tournament-rules.ts';
import { formatTable, print, printJson } from '../output.ts';

export interface IcmOptions {
  readonly stacks: readonly number[];
  readonly payouts: readonly number[];
  readonly json?: boolean;
}

export function printIcm({ stacks, payouts, json }: IcmOptions): void {
  if (stacks.length < MIN_SEATS || stacks.length > MAX_ICM_PLAYERS) {
    const allowed = `${MIN_SEATS} to ${MAX_ICM_PLAYERS}`;
    throw new InputError(`--stacks: list ${allowed} players, not ${stacks.length}`);
  }
  if (sum(stacks) === 0) throw new InputError('--stacks: at least one player must have chips');
  const fault = whyNotPayouts(payouts, stacks.length);
  if (fault !== undefined) throw new InputError(`--payouts: ${fault}`);

  const equity = icmEquities(stacks, payouts);
  if (json) return printJson({ equity });
  const percent = (part: number, all: readonly number[]): string =>
    `${((100 * part) / sum(all)).toFixed(2)}%`;
  const rows = stacks.map((stack, player) => [
    `${player + 1}`,
    `${stack}`,
    percent(stack, stacks),
    equity[player].toFixed(3),
    percent(equity[player], payouts),
  ]);
  print(formatTable([['player', 'stack', 'of chips', 'equity', 'of prizes'], ...rows]));
}
