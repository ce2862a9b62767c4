// Spelt out, and not inferred from the schema, since the library's types must not need zod.

import type { WeightType } from './response.ts';

/** A strategy_grid request as it is written in JSON. */
export interface GridRequest {
  protocol_ver?: string;
  grid_weight_type?: WeightType;
  gridWeightType?: WeightType;
  ev_samples?: number;
  ev_seed?: number;
  strategy_profile_config?: { show_labels?: boolean };
  hand: {
    game_type?: 'nlhe';
    players: { seat_no: number; stack: number; hole_cards?: '' | [] | null }[];
    dealer_seat: number;
    small_blind: number;
    big_blind: number;
    ante?: number;
    big_blind_ante?: number;
    straddle?: number;
    /** In place of those that the stakes give. The lists are in the order of `players`. */
    forced_bets?: { blinds: number[]; antes: number[]; dead_antes: boolean; first_seat: number };
    house_chips?: number;
    rake_percent?: number;
    rake_cap?: number;
    payouts?: number[];
    actions?: { entries: RequestEntry[] };
  };
}

export interface RequestEntry {
  action: 'fold' | 'check' | 'call' | 'bet' | 'raise' | 'allin' | 'deal';
  seat_no?: number | null;
  amount?: number | null;
  cards?: string | null;
}
