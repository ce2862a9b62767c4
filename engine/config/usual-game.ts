import { GAME_KEYS } from './experiment-keys.ts';
import type { Game } from './experiment.ts';

/** The game of a file that says nothing of it, with some changes. */
export function usualGame(seats: number, changes: Partial<Game> = {}): Game {
  return {
    smallBlind: GAME_KEYS.small_blind.default,
    bigBlind: GAME_KEYS.big_blind.default,
    ante: GAME_KEYS.ante.default,
    bigBlindAnte: GAME_KEYS.big_blind_ante.default,
    straddle: GAME_KEYS.straddle.default,
    rakePercent: GAME_KEYS.rake_percent.default,
    rakeCap: GAME_KEYS.rake_cap.default,
    stacks: Array<number>(seats).fill(GAME_KEYS.stack.default),
    hands: GAME_KEYS.hands.default,
    seed: GAME_KEYS.seed.default,
    duplicate: GAME_KEYS.duplicate.default,
    shuffleSeats: GAME_KEYS.shuffle_seats.default,
    luckCorrection: GAME_KEYS.luck_correction.default,
    ...changes,
  };
}
