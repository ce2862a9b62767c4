import { messageOf } from '../../problems/diagnostic.ts';
import type { HandSetup } from '../../table/hand-setup.ts';
import { chooseChipsPerUnit, toChips } from './amounts.ts';
import { PhhFault } from './fault.ts';
import type { PhhFields } from './fields.ts';
import { swapIfHeadsUp } from './notation.ts';
import type { PhhAction } from './parse-action.ts';

export function chipsPerUnitOf(fields: PhhFields, actions: readonly PhhAction[]): number {
  const played = [
    ...fields.starting_stacks,
    ...fields.antes,
    ...fields.blinds_or_straddles,
    fields.min_bet,
    fields._rake_cap,
    fields._house_chips ?? 0,
    ...(fields._above_cap ?? []),
    ...(fields._cash_outs ?? []),
    // A site pays in whole chips, so none of its results is a split one.
    ...(fields._rake_taken === undefined
      ? []
      : [fields._rake_taken, ...(fields.finishing_stacks ?? [])]),
    ...actions.filter((action) => action.kind === 'raise').map(({ to }) => to),
  ];
  return chooseChipsPerUnit(played, fields.finishing_stacks ?? []);
}

/** Turns a field's amount into chips, and blames the field for one that cannot be. */
export function chipsReader(
  chipsPerUnit: number,
): (field: keyof PhhFields, amount: number) => number {
  return (field, amount) => {
    try {
      return amount === Infinity ? amount : toChips(amount, chipsPerUnit);
    } catch (error) {
      throw new PhhFault(`${field}: ${messageOf(error)}`, field);
    }
  };
}

export function readSetup(fields: PhhFields, chipsPerUnit: number): HandSetup {
  const chipsIn = chipsReader(chipsPerUnit);
  const signedBlinds = swapIfHeadsUp(fields.blinds_or_straddles);
  const percent = fields._rake_percent;
  const { _payouts: payouts, _entrants: entrants = fields.starting_stacks.length } = fields;
  return {
    stacks: fields.starting_stacks.map((stack) => chipsIn('starting_stacks', stack)),
    antes: swapIfHeadsUp(fields.antes).map((ante) => chipsIn('antes', ante)),
    antesAreDead: !fields.ante_trimming_status,
    blinds: signedBlinds.map((blind) => chipsIn('blinds_or_straddles', Math.abs(blind))),
    bigBlind: chipsIn('min_bet', fields.min_bet),
    firstToAct: firstToActAfter(signedBlinds),
    rake:
      percent === undefined ? undefined : { percent, cap: chipsIn('_rake_cap', fields._rake_cap) },
    tournament: payouts && { payouts, entrants },
    ...(fields._house_chips && { houseChips: chipsIn('_house_chips', fields._house_chips) }),
  };
}

/** The seat after the largest blind or straddle. A negative one is a post, which changes no order. */
function firstToActAfter(signedBlinds: readonly number[]): number {
  if (signedBlinds.length === 2) return signedBlinds[0] > 0 ? 1 : 0;
  const largest = Math.max(...signedBlinds);
  return largest > 0 ? (signedBlinds.lastIndexOf(largest) + 1) % signedBlinds.length : 0;
}
