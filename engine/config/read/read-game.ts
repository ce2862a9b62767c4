import { MAX_SEATS, MIN_SEATS } from '../../table/hand-setup.ts';
import {
  CASH_ONLY_KEYS,
  type EXPERIMENT_KEYS,
  GAME_KEYS,
  TOURNAMENT_KEYS,
} from '../experiment-keys.ts';
import type { Game } from '../experiment.ts';
import { Fields } from '../toml/fields.ts';
import type { Findings, Located } from '../toml/findings.ts';
import { readTournament, type TournamentFields, tournamentGame } from './read-tournament.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { counted } from '../wording.ts';

/** What a file says of the game, before the size of the table is known. */
export interface GameFields {
  readonly fields: Fields<typeof GAME_KEYS>;
  readonly tournament?: TournamentFields;
}

const SECTION = {
  keys: GAME_KEYS,
  title: '[game]',
  neighbours: { 'under [tournament]': TOURNAMENT_KEYS },
};

/** A file without `[game]` has every default. */
export function readGameFields(
  file: Fields<typeof EXPERIMENT_KEYS>,
  root: TomlTable,
  findings: Findings,
): GameFields {
  const fields = new Fields(file.get('game') ?? { ...root, entries: new Map() }, SECTION, findings);
  const tournament = file.get('tournament');
  if (tournament !== undefined) {
    for (const key of Object.keys(CASH_ONLY_KEYS) as (keyof typeof CASH_ONLY_KEYS)[]) {
      fields.forbid(key, `in [game] has no meaning in a tournament; ${CASH_ONLY_KEYS[key]}`);
    }
    return { fields, tournament: readTournament(tournament, findings) };
  }
  if (fields.has('stacks')) fields.forbid('stack', 'cannot go with "stacks"; keep one of them');
  checkStakes(fields, findings);
  if (fields.get('luck_method') === 'thorough' && fields.get('luck_correction') === false) {
    findings.warn(
      fields.at('luck_method'),
      '"luck_method" has no effect without "luck_correction"',
    );
  }
  return { fields };
}

function checkStakes(fields: GameFields['fields'], findings: Findings): void {
  if (fields.get('rake_cap') && fields.get('rake_percent') === 0) {
    findings.warn(fields.at('rake_cap'), '"rake_cap" has no effect without "rake_percent"');
  }
  const bigBlind = fields.get('big_blind');
  if (bigBlind === undefined) return;
  const smallBlind = fields.get('small_blind') ?? 0;
  if (smallBlind > bigBlind) {
    const source = fields.has('small_blind') ? '' : ' by default';
    const message = `the small blind (${smallBlind}${source}) is above the big blind (${bigBlind})`;
    findings.error(fields.at('small_blind', 'big_blind'), message);
  }
  const straddle = fields.get('straddle') ?? 0;
  if (straddle > 0 && straddle < 2 * bigBlind) {
    const message = `"straddle" is in chips and must be at least two big blinds (${2 * bigBlind}), not ${straddle}`;
    findings.error(fields.at('straddle'), message);
  }
  const stacks = fields.get('stacks')?.map(({ value }) => value) ?? [
    fields.get('stack') ?? Infinity,
  ];
  if (stacks.length > 0 && stacks.every((stack) => stack <= bigBlind)) {
    const message = `no stack is above the big blind (${bigBlind}); stacks are in chips, not big blinds`;
    findings.warn(fields.at('stacks', 'stack', 'big_blind'), message);
  }
}

/** A part of the file that fixes the size of the table. */
interface SeatClaim extends Located<number> {
  /** Such as `"stacks" lists`, to stand before "6 seats". */
  readonly wording: string;
}

/** The size that `[game]` and the lineup agree on; undefined if none states it, or after a fault. */
export function agreeOnSeats(
  { fields }: GameFields,
  lineup: SeatClaim | undefined,
  findings: Findings,
): number | undefined {
  const seats = fields.located('seats');
  const stacks = fields.get('stacks');
  const claims: SeatClaim[] = [
    seats && { ...seats, wording: '[game] has' },
    stacks && { value: stacks.length, at: fields.at('stacks'), wording: '"stacks" lists' },
    lineup,
  ].filter((claim) => claim !== undefined);

  const errorsBefore = findings.errorCount;
  const isLegal = ({ value }: SeatClaim): boolean => value >= MIN_SEATS && value <= MAX_SEATS;
  const agreed = claims.find(isLegal);
  for (const { value, at, wording } of claims) {
    if (value === agreed?.value) continue;
    const other = agreed
      ? `${agreed.wording} ${agreed.value}`
      : `a table has ${MIN_SEATS} to ${MAX_SEATS}`;
    findings.error(at, `${wording} ${counted(value, 'seat')}, but ${other}`);
  }
  return findings.errorCount === errorsBefore ? agreed?.value : undefined;
}

/** Meaningful only if nothing was reported: a key at fault reads as its default. */
export function gameOf(
  { fields, tournament }: GameFields,
  seats: number,
  findings: Findings,
): Game {
  type NumericKey = Exclude<
    keyof typeof GAME_KEYS,
    'seats' | 'stacks' | 'duplicate' | 'shuffle_seats' | 'luck_correction' | 'luck_method'
  >;
  const number = (key: NumericKey): number => fields.get(key) ?? GAME_KEYS[key].default;
  if (seats === 2 && number('straddle') > 0) {
    findings.error(fields.at('straddle'), 'a straddle needs three seats or more, and there are 2');
  }
  return {
    smallBlind: number('small_blind'),
    bigBlind: number('big_blind'),
    ante: number('ante'),
    bigBlindAnte: number('big_blind_ante'),
    straddle: number('straddle'),
    rakePercent: number('rake_percent'),
    rakeCap: number('rake_cap'),
    stacks:
      fields.get('stacks')?.map(({ value }) => value) ?? Array<number>(seats).fill(number('stack')),
    hands: number('hands'),
    seed: number('seed'),
    duplicate: fields.get('duplicate') === true,
    shuffleSeats: fields.get('shuffle_seats') === true,
    luckCorrection: fields.get('luck_correction') === true,
    ...(fields.get('luck_method') === 'thorough' && { luckMethod: 'thorough' }),
    ...(number('session_hands') > 0 && { sessionHands: number('session_hands') }),
    ...(tournament && tournamentGame(tournament, seats, findings)),
  };
}
