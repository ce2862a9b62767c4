import { type BlindLevel, whyNotPayouts } from '../../table/tournament-rules.ts';
import { GAME_KEYS, LEVEL_KEYS, TOURNAMENT_KEYS } from '../experiment-keys.ts';
import type { Game } from '../experiment.ts';
import { Fields } from '../toml/fields.ts';
import type { Findings } from '../toml/findings.ts';
import { LIMITS } from '../limits.ts';
import type { TomlTable } from '../toml/toml-tree.ts';

/** What `[tournament]` says before the size of the table is known. */
export interface TournamentFields {
  readonly fields: Fields<typeof TOURNAMENT_KEYS>;
  readonly stack: number;
  readonly levels: readonly BlindLevel[];
}

const SECTION = {
  keys: TOURNAMENT_KEYS,
  title: '[tournament]',
  neighbours: { 'under [[tournament.levels]]': LEVEL_KEYS, 'under [game]': GAME_KEYS },
};
const LEVEL_SECTION = {
  keys: LEVEL_KEYS,
  title: '[[tournament.levels]]',
  neighbours: { 'under [tournament]': TOURNAMENT_KEYS },
};

/** For the default stack. Another stack scales them. */
const USUAL_SMALL_BLINDS = [10, 15, 25, 50, 75, 100, 150, 200];

function usualPayouts(seats: number): number[] {
  if (seats <= 4) return [100];
  return seats <= 6 ? [65, 35] : [50, 30, 20];
}

export function readTournament(table: TomlTable, findings: Findings): TournamentFields {
  const fields = new Fields(table, SECTION, findings);
  const stack = fields.get('stack') ?? TOURNAMENT_KEYS.stack.default;
  const hands = fields.get('hands_per_level') ?? TOURNAMENT_KEYS.hands_per_level.default;
  const listed = fields.get('levels');
  if (listed !== undefined && listed.length > LIMITS.blindLevels) {
    const message = `a tournament takes at most ${LIMITS.blindLevels} levels, not ${listed.length}`;
    findings.error(fields.at('levels'), message);
  }
  const levels =
    listed?.map((level) => readLevel(level, hands, findings)) ?? usualLevels(stack, hands);
  const [{ bigBlind }] = levels;
  if (stack <= bigBlind) {
    const message = `the stack is not above the first big blind (${bigBlind}); it is in chips, not big blinds`;
    findings.warn(fields.at('stack', 'levels'), message);
  }
  return { fields, stack, levels };
}

function usualLevels(stack: number, hands: number): BlindLevel[] {
  return USUAL_SMALL_BLINDS.map((usual) => {
    const smallBlind = Math.max(1, Math.round((usual * stack) / TOURNAMENT_KEYS.stack.default));
    return { smallBlind, bigBlind: 2 * smallBlind, ante: 0, bigBlindAnte: 0, hands };
  });
}

function readLevel(table: TomlTable, usualHands: number, findings: Findings): BlindLevel {
  const level = new Fields(table, LEVEL_SECTION, findings);
  const bigBlind = level.get('big_blind') ?? NaN;
  const smallBlind = level.get('small_blind') ?? Math.ceil(bigBlind / 2);
  if (smallBlind > bigBlind) {
    const message = `the small blind (${smallBlind}) is above the big blind (${bigBlind})`;
    findings.error(level.at('small_blind'), message);
  }
  const [ante, bigBlindAnte] = [level.get('ante') ?? 0, level.get('big_blind_ante') ?? 0];
  return { smallBlind, bigBlind, ante, bigBlindAnte, hands: level.get('hands') ?? usualHands };
}

/** The parts of a game that `[tournament]` decides. */
export function tournamentGame(
  { fields, stack, levels }: TournamentFields,
  seats: number,
  findings: Findings,
): Partial<Game> {
  const payouts = fields.get('payouts')?.map(({ value }) => value) ?? usualPayouts(seats);
  const fault = whyNotPayouts(payouts, seats);
  if (fault !== undefined) findings.error(fields.at('payouts'), `"payouts": ${fault}`);
  const [{ smallBlind, bigBlind, ante = 0, bigBlindAnte = 0 }] = levels;
  return {
    smallBlind,
    bigBlind,
    ante,
    bigBlindAnte,
    stacks: Array<number>(seats).fill(stack),
    hands: fields.get('count') ?? TOURNAMENT_KEYS.count.default,
    tournament: { payouts, levels, ...(fields.get('dead_button') && { hasDeadButton: true }) },
  };
}
