import { z } from 'zod';

/** The specification's own examples put some numbers in quotes. */
const numeric = z.union(
  [
    z.number(),
    z
      .string()
      .regex(/^\d+(\.\d+)?$/)
      .transform(Number),
  ],
  'must be a number',
);
const amount = numeric.refine((value) => value >= 0, 'must not be negative');
const optionalAmount = amount.nullish().transform((value) => value ?? 0);
const label = z.union([z.string(), z.number()], 'must be text').transform(String);
const text = z.string('must be text');
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, 'must be a list');
const cards = z.union([listOf(text), text], 'must be a list of cards').nullish();
const AN_OBJECT = 'must be an object';

const action = z.object(
  {
    player_id: label.nullish(),
    action: text,
    amount: optionalAmount,
    cards,
  },
  AN_OBJECT,
);

const win = z.object(
  { player_id: label, win_amount: optionalAmount, cashout_amount: optionalAmount },
  AN_OBJECT,
);

/** The fields of Open Hand History that are read. */
export const OHH_SCHEMA = z.object({
  ohh: z.object(
    {
      site_name: label.nullish(),
      game_number: label,
      table_name: label.nullish(),
      start_date_utc: text.nullish(),
      currency: text.nullish(),
      tournament: z.boolean('must be true or false').nullish(),
      tournament_info: z.object({ tournament_number: label.nullish() }, AN_OBJECT).nullish(),
      game_type: text,
      bet_limit: z.object({ bet_type: text, bet_cap: optionalAmount }, AN_OBJECT),
      big_blind_amount: amount,
      dealer_seat: numeric,
      hero_player_id: label.nullish(),
      players: listOf(
        z.object({ id: label, name: label, seat: numeric, starting_stack: amount }, AN_OBJECT),
      ),
      rounds: listOf(
        z.object({ street: text, cards, actions: listOf(action).nullish() }, AN_OBJECT),
      ),
      pots: listOf(
        z.object(
          { amount, rake: optionalAmount, jackpot: optionalAmount, player_wins: listOf(win) },
          AN_OBJECT,
        ),
      ),
    },
    AN_OBJECT,
  ),
});

export type OhhHand = z.infer<typeof OHH_SCHEMA>['ohh'];
export type OhhAction = z.infer<typeof action>;
