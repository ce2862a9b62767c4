import { z } from 'zod';

/**
 * The specification's own examples put some numbers in quotes, and writers differ on which ids are
 * text. One test for both is several times quicker than a union, and a hand has dozens of them.
 */
export type Scalar = string | number;

const DECIMAL = /^\d+(\.\d+)?$/;
const isAmount = (value: unknown): boolean =>
  typeof value === 'number'
    ? value >= 0 && value < Infinity
    : typeof value === 'string' && DECIMAL.test(value);

const amount = z.custom<Scalar>(isAmount, 'must be a number, 0 or more');
const label = z.custom<Scalar>(
  (value) => typeof value === 'string' || typeof value === 'number',
  'must be text',
);
const text = z.string('must be text');
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, 'must be a list');
const objectOf = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.object(shape, 'must be an object');
const cards = z.union([listOf(text), text], 'must be a list of cards').nullish();

const action = objectOf({
  player_id: label.nullish(),
  action: text,
  amount: amount.nullish(),
  cards,
});
const win = objectOf({
  player_id: label,
  win_amount: amount.nullish(),
  cashout_amount: amount.nullish(),
});

/** The fields of Open Hand History that are read. */
export const OHH_SCHEMA = objectOf({
  ohh: objectOf({
    site_name: text.nullish(),
    game_number: label,
    table_name: label.nullish(),
    start_date_utc: text.nullish(),
    currency: text.nullish(),
    tournament: z.boolean('must be true or false').nullish(),
    tournament_info: objectOf({ tournament_number: label.nullish() }).nullish(),
    game_type: text,
    bet_limit: objectOf({ bet_type: text, bet_cap: amount.nullish() }),
    big_blind_amount: amount,
    dealer_seat: amount,
    hero_player_id: label.nullish(),
    players: listOf(objectOf({ id: label, name: label, seat: amount, starting_stack: amount })),
    rounds: listOf(objectOf({ street: text, cards, actions: listOf(action).nullish() })),
    pots: listOf(
      objectOf({
        amount,
        rake: amount.nullish(),
        jackpot: amount.nullish(),
        player_wins: listOf(win),
      }),
    ),
  }),
});

export type OhhHand = z.infer<typeof OHH_SCHEMA>['ohh'];
export type OhhAction = z.infer<typeof action>;
