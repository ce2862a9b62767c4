export const MIN_SEATS = 2;
export const MAX_SEATS = 10;

/**
 * Everything that is fixed before the cards are dealt, in whole chips. Lists are by position:
 * 0 is left of the button and the last is the button. Heads-up, 0 is therefore the big blind.
 */
export interface HandSetup {
  readonly stacks: readonly number[];
  readonly antes: readonly number[];
  /** Dead antes all go to the main pot. Otherwise a seat short of the ante wins what it matched. */
  readonly antesAreDead: boolean;
  /** Live forced bets: blinds, a straddle, or a post out of position. */
  readonly blinds: readonly number[];
  /** Also the smallest bet, and the smallest raise unless a straddle sets a larger one. */
  readonly bigBlind: number;
  readonly firstToAct: number;
  readonly rake?: Rake;
  /** What the house adds to the main pot, as some sites do for a promotion. */
  readonly houseChips?: number;
  /** Absent in a cash game, where a chip is worth a chip. */
  readonly tournament?: TournamentFacts;
}

/** What everyone knows of the tournament that a hand belongs to. All who are left are in the hand. */
export interface TournamentFacts {
  /** The prizes still to be won, from first place down. Places beyond the list get nothing. */
  readonly payouts: readonly number[];
  readonly entrants: number;
}

export interface Rake {
  readonly percent: number;
  /** The most that is taken from one hand; 0 for no limit. */
  readonly cap: number;
}

/** A table's forced bets, as a player would describe them. */
export interface Stakes {
  readonly smallBlind: number;
  readonly bigBlind: number;
  readonly ante?: number;
  readonly bigBlindAnte?: number;
  /** Posted under the gun, and so not heads-up. */
  readonly straddle?: number;
  readonly rake?: Rake;
}

export const smallBlindPosition = (seats: number): number => (seats === 2 ? 1 : 0);
export const bigBlindPosition = (seats: number): number => (seats === 2 ? 0 : 1);

export function setUpHand(stacks: readonly number[], stakes: Stakes): HandSetup {
  const { smallBlind, bigBlind, ante = 0, bigBlindAnte = 0, straddle = 0, rake } = stakes;
  const seats = stacks.length;
  const antes = stacks.map(() => ante);
  const blinds = stacks.map(() => 0);
  let lastBlind = bigBlindPosition(seats);
  antes[lastBlind] += bigBlindAnte;
  blinds[smallBlindPosition(seats)] = smallBlind;
  blinds[lastBlind] = bigBlind;
  if (straddle > 0 && seats > 2) blinds[++lastBlind] = straddle;
  const firstToAct = (lastBlind + 1) % seats;
  return { stacks, antes, antesAreDead: bigBlindAnte > 0, blinds, bigBlind, firstToAct, rake };
}

/** For three seats or more. The big blind is then position 0. */
export function setUpWithoutSmallBlind(stacks: readonly number[], stakes: Stakes): HandSetup {
  const { antes, blinds, firstToAct, ...rest } = setUpHand([0, ...stacks], stakes);
  return {
    ...rest,
    stacks,
    antes: antes.slice(1),
    blinds: blinds.slice(1),
    firstToAct: firstToAct - 1,
  };
}

/** Such a hand is like one with an empty seat before position 0. */
export const lacksSmallBlind = ({ blinds, firstToAct }: HandSetup): boolean =>
  blinds.length > 2 && firstToAct === 1 && blinds[1] === 0;

const NAMES_BEFORE_BUTTON = ['CO', 'HJ', 'LJ'];

/** `SB`, `BB`, `UTG`, `UTG+1`, … `LJ`, `HJ`, `CO`, `BTN`. Heads-up: `BB` and `BTN`. */
export function positionName(position: number, seats: number): string {
  if (position === seats - 1) return 'BTN';
  if (position === bigBlindPosition(seats)) return 'BB';
  if (position === 0) return 'SB';
  if (position === 2 && seats >= 6) return 'UTG';
  return NAMES_BEFORE_BUTTON[seats - 2 - position] ?? `UTG+${position - 2}`;
}

/** The same, allowing for a dead small blind. */
export function positionNameAmong(
  position: number,
  players: number,
  deadSmallBlind = false,
): string {
  const empty = Number(deadSmallBlind);
  return positionName(position + empty, players + empty);
}

export function positionNameIn(setup: HandSetup, position: number): string {
  return positionNameAmong(position, setup.stacks.length, lacksSmallBlind(setup));
}
