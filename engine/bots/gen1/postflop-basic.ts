import { defineStrategy } from '../../strategy/registry.ts';
import { isPostflop } from '../shared/by-table.ts';
import { decide } from '../shared/tactic.ts';
import { sharingPolicies } from './alike-holdings.ts';
import { POSTFLOP_PARAMETERS } from './postflop-parameters.ts';
import { FACING_BET, FIRST_IN } from './postflop-tactics.ts';
import { read } from './reading.ts';

export const postflopBasic = defineStrategy({
  type: 'g1_postflop_basic',
  summary: 'Plays after the flop by made hand, outs and board texture, without computing equity.',
  parameters: POSTFLOP_PARAMETERS,
  create: (values) =>
    sharingPolicies({
      isApplicable: ({ table }) => isPostflop(table),
      policy: (context) => {
        const tactics = context.table.toCall === 0 ? FIRST_IN : FACING_BET;
        return decide(tactics, read(context, values.good_kicker), values);
      },
    }),
});
