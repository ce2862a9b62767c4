import { LIMITS } from '../../config/limits.ts';
import { readReferencedBot } from '../../config/read/read-bot.ts';
import { baseNameOf, type Reading } from '../../config/read/reading.ts';
import { SPOT_TEST_FILE_KEYS, SPOT_TEST_KEYS, STAKE_KEYS } from '../../config/spot-test-keys.ts';
import { Fields } from '../../config/toml/fields.ts';
import type { Findings, Place } from '../../config/toml/findings.ts';
import type { TomlTable } from '../../config/toml/toml-tree.ts';
import { counted, quoted, shortened } from '../../config/wording.ts';
import { InputError } from '../../problems/diagnostic.ts';
import { parseRange } from '../../ranges/notation.ts';
import { CALL } from '../../table/action.ts';
import { positionName } from '../../table/hand-setup.ts';
import { whyIllegal } from '../../table/legality.ts';
import { FieldError } from '../protocol/json-input.ts';
import type { GridRequest } from '../protocol/request-json.ts';
import { type GridQuery, parseRequest } from '../protocol/request.ts';
import { withTypedLine } from '../protocol/typed-line.ts';
import { parseExpectation } from './expectation.ts';
import type { SpotTest, SpotTests } from './spot-test.ts';

const FILE_SECTION = {
  keys: SPOT_TEST_FILE_KEYS,
  title: 'a test',
  neighbours: { 'under [[spots]]': SPOT_TEST_KEYS },
};
const SPOT_SECTION = {
  keys: SPOT_TEST_KEYS,
  title: '[[spots]]',
  neighbours: { 'at the top of the file': SPOT_TEST_FILE_KEYS },
};

type SpotFields = Fields<typeof SPOT_TEST_KEYS>;

export function readSpotTests(root: TomlTable, reading: Reading): SpotTests | undefined {
  const { findings } = reading;
  const file = new Fields(root, FILE_SECTION, findings);
  const tables = file.get('spots') ?? [];
  if (tables.length > LIMITS.spotTests) {
    findings.error(file.at('spots'), `a file takes at most ${LIMITS.spotTests} spots`);
    return undefined;
  }
  return {
    name: file.get('name') ?? baseNameOf(root.at.file),
    bot: readReferencedBot(file.located('bot'), reading),
    spots: tables.flatMap((table) => readSpotTest(table, findings) ?? []),
  };
}

function readSpotTest(table: TomlTable, findings: Findings): SpotTest | undefined {
  const errorsBefore = findings.errorCount;
  const spot = new Fields(table, SPOT_SECTION, findings);
  const query = findings.errorCount === errorsBefore ? readDecision(spot, findings) : undefined;
  if (query === undefined) return undefined;
  const { board, actor, seats, street } = query.hand;
  const [hand = '', position] = [spot.get('hand'), positionName(actor, seats)];
  if ((spot.get('position') ?? position).toUpperCase() !== position) {
    findings.error(spot.at('position'), `after this line the seat to act is ${position}`);
  }
  if (parseRange(hand).removeCards(board).isEmpty()) {
    findings.error(spot.at('hand'), `${quoted(hand)} has no holding that the board leaves`);
  }
  const written = spot.get('expect') ?? [];
  if (written.length === 0) findings.error(spot.at('expect'), '"expect" is empty');
  return {
    name: spot.get('name') ?? `${shortened(hand)}, ${position}, ${street}`,
    request: query.request,
    hand,
    onAverage: spot.get('on_average') === true,
    expectations: written.flatMap(
      ({ value, at }) =>
        attempt(at, findings, () => ({ ...parseExpectation(value, query.hand), at })) ?? [],
    ),
  };
}

function readDecision(spot: SpotFields, findings: Findings): GridQuery | undefined {
  const start = readTable(spot, findings);
  if (start === undefined) return undefined;
  return attempt(spot.at('line'), findings, () => {
    const query = withTypedLine(start, spot.get('line') ?? '');
    const whyNobodyActs = whyIllegal(query.hand, CALL);
    if (whyNobodyActs === undefined) return query;
    throw new InputError(`the line must end at a decision, but ${whyNobodyActs}`);
  });
}

function readTable(spot: SpotFields, findings: Findings): GridRequest | undefined {
  const listed = spot.get('stacks')?.map(({ value }) => value);
  if (listed) spot.forbid('stack', 'cannot go with "stacks"; keep one of them');
  if (listed && spot.has('seats') && spot.get('seats') !== listed.length) {
    findings.error(spot.at('seats'), `"stacks" lists ${counted(listed.length, 'seat')}`);
    return undefined;
  }
  const stacks = listed ?? Array<number>(spot.get('seats') ?? 0).fill(spot.get('stack') ?? 0);
  const stakes = STAKE_KEYS.map((key) => [key, spot.get(key)] as const);
  const hand = {
    ...Object.fromEntries(stakes),
    payouts: spot.get('payouts')?.map(({ value }) => value),
    dealer_seat: stacks.length - 1,
    players: stacks.map((stack, position) => ({ seat_no: position, stack })),
  };
  try {
    return parseRequest({ hand }).request;
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const [{ path, message }] = error.faults;
    const key = [...STAKE_KEYS, 'payouts' as const].find((one) => one === path[1]) ?? 'stacks';
    findings.error(spot.at(key), `"${key}": ${message}`);
    return undefined;
  }
}

function attempt<Value>(at: Place, findings: Findings, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.error(at, error.message);
    return undefined;
  }
}
