import { InputError } from '../../problems/diagnostic.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { paidAsStated } from './check-payouts.ts';
import { PhhFault } from './fault.ts';
import type { PhhFields } from './fields.ts';
import { chipsReader } from './read-setup.ts';
import type { Referee } from './referee.ts';

/** Applies the user fields in which `import` keeps what a site stated and PHH has no field for. */
export function readSiteFields(
  fields: PhhFields,
  referee: Referee,
  played: HandRecord,
): HandRecord {
  const chipsIn = chipsReader(played.chipsPerUnit ?? 1);
  const aboveCap = fields._above_cap?.map((amount) => chipsIn('_above_cap', amount));
  const record = aboveCap ? { ...played, aboveCap } : played;
  if (fields._rake_taken === undefined) return record;

  const { table, isOver } = referee;
  const stacks = fields.finishing_stacks?.map((stack) => chipsIn('finishing_stacks', stack));
  if (!isOver || stacks === undefined || [...stacks, ...table.stacks].includes(Infinity)) {
    throw new PhhFault(
      '_rake_taken needs a finished hand with known starting_stacks and finishing_stacks',
      '_rake_taken',
    );
  }
  const cashOuts = fields._cash_outs?.map((amount) => chipsIn('_cash_outs', amount));
  const won = stacks.map((stack, at) => stack - table.stacks[at] - (cashOuts?.[at] ?? 0));
  const rake = chipsIn('_rake_taken', fields._rake_taken);
  try {
    return paidAsStated(table, record, { rake, won, cashOuts });
  } catch (error) {
    throw error instanceof InputError ? new PhhFault(error.message, 'finishing_stacks') : error;
  }
}
