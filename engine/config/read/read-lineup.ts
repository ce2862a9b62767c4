import type { BotSpec } from '../../strategy/bot-spec.ts';
import { MAX_SEATS } from '../../table/hand-setup.ts';
import { claimDistinctName } from './distinct-name.ts';
import type { SEARCH_TABLE_KEYS, SWEEP_KEYS } from '../experiment-keys.ts';
import { type Sweep, TUNED } from '../experiment.ts';
import type { Fields } from '../toml/fields.ts';
import type { Findings, Located } from '../toml/findings.ts';
import { readReferencedBot } from './read-bot.ts';
import { agreeOnSeats, type GameFields } from './read-game.ts';
import type { Reading } from './reading.ts';
import { quoted } from '../wording.ts';

export const BASELINE = 'baseline';
export const USUAL_SEATS = 6;

type SweepFields = Fields<typeof SWEEP_KEYS>;
type TableFields = Fields<typeof SEARCH_TABLE_KEYS>;

/** Undefined is a bot whose fault is already reported. */
type Seat = BotSpec | typeof TUNED | undefined;

interface Seating {
  readonly seats: number;
  readonly lineup: Sweep['lineup'];
}

export function seatAgainstBaseline(
  sweep: TableFields,
  game: GameFields,
  bot: BotSpec | undefined,
  reading: Reading,
): Seating {
  const { findings } = reading;
  const baseline = sweep.has('baseline')
    ? readReferencedBot(sweep.located('baseline'), reading)
    : bot;
  if (sweep.has('seats')) return seatAsListed(sweep, game, baseline, reading);

  const seats = agreeOnSeats(game, undefined, findings) ?? USUAL_SEATS;
  const others = sweep.get('fillers')?.length
    ? cycleFillers(sweep, seats - 2, reading)
    : Array<Seat>(seats - 2).fill(baseline);
  return { seats, lineup: namedSeats([TUNED, baseline, ...others]) };
}

function seatAsListed(
  sweep: TableFields,
  game: GameFields,
  baseline: BotSpec | undefined,
  reading: Reading,
): Seating {
  const { findings } = reading;
  sweep.forbid('fillers', 'cannot go with "seats", which already names every seat');
  const listed = sweep.get('seats');
  if (listed === undefined) return { seats: USUAL_SEATS, lineup: [] };

  const at = sweep.at('seats');
  const claim = { value: listed.length, at, wording: '"seats" lists' };
  const seats = agreeOnSeats(game, claim, findings) ?? USUAL_SEATS;
  const isListed = (word: string): boolean => listed.some(({ value }) => value === word);
  if (sweep.has('baseline') && !isListed(BASELINE)) {
    findings.warn(sweep.at('baseline'), `the baseline gets no seat: "seats" has no "${BASELINE}"`);
  }
  const occupant = (seat: Located<string>): Seat => {
    if (seat.value === TUNED) return TUNED;
    if (seat.value === BASELINE) return baseline;
    return readReferencedBot(seat, reading, { alsoKnown: [TUNED, BASELINE] });
  };
  const occupants = listed.slice(0, MAX_SEATS).map(occupant);
  if (!isListed(TUNED) && !occupants.includes(undefined)) {
    findings.error(at, `"seats" needs a "${TUNED}" seat for the swept bot`);
  }
  return { seats, lineup: namedSeats(occupants) };
}

/** `points` is undefined when the parameters are at fault. */
export function seatRoundRobin(
  sweep: SweepFields,
  game: GameFields,
  points: number | undefined,
  reading: Reading,
): Seating {
  const { findings } = reading;
  sweep.forbid('baseline', 'has no meaning in a round robin, where the points play each other');
  sweep.forbid('seats', 'has no meaning in a round robin; use "fillers", and "seats" under [game]');
  if (points === 1) findings.error(sweep.at('mode'), 'a round robin needs 2 points or more, not 1');

  const stated = agreeOnSeats(game, undefined, findings);
  if (!sweep.get('fillers')?.length) {
    return { seats: stated ?? Math.min(points ?? USUAL_SEATS, USUAL_SEATS), lineup: [] };
  }
  const seats = stated ?? USUAL_SEATS;
  return {
    seats,
    lineup: namedSeats(cycleFillers(sweep, Math.max(0, seats - (points ?? 0)), reading)),
  };
}

function cycleFillers(sweep: TableFields, freeSeats: number, reading: Reading): Seat[] {
  const fillers = sweep.get('fillers') ?? [];
  if (fillers.length > MAX_SEATS) {
    reading.findings.error(sweep.at('fillers'), `"fillers" lists more than ${MAX_SEATS} bots`);
    return [];
  }
  const bots = fillers.map((filler) => readReferencedBot(filler, reading));
  warnOfUnseated(fillers.slice(freeSeats), reading.findings);
  return Array.from({ length: freeSeats }, (_, seat) => bots[seat % bots.length]);
}

function warnOfUnseated(fillers: readonly Located<string>[], findings: Findings): void {
  for (const { value, at } of fillers) {
    findings.warn(at, `the filler ${quoted(value)} gets no seat, because the table is full`);
  }
}

/** One bot keeps one name in all its seats, and different bots never share one. */
export function namedSeats(seats: readonly Seat[]): Sweep['lineup'] {
  const taken = new Set<string>();
  const nameOfBot = new Map<string, string>();
  return seats
    .filter((seat) => seat !== undefined)
    .map((bot) => {
      if (bot === TUNED) return TUNED;
      const content = JSON.stringify(bot);
      const name = nameOfBot.get(content) ?? claimDistinctName(bot.name, taken);
      nameOfBot.set(content, name);
      return { name, bot };
    });
}
