import { parse, TomlError } from 'smol-toml';
import { type Diagnostic, InputError } from '../../problems/diagnostic.ts';
import type { HandRecord } from '../../table/hand-record.ts';
import { checkStacks } from './check-stacks.ts';
import { type HandDetails, readDetails } from './details.ts';
import { blameAction, PhhFault } from './fault.ts';
import { type PhhFields, readFields, unknownFieldWarnings } from './fields.ts';
import { locate } from './locate.ts';
import { parseAction } from './parse-action.ts';
import { chipsPerUnitOf, readSetup } from './read-setup.ts';
import { Referee } from './referee.ts';
import { type PhhSection, splitSections } from './sections.ts';
import { readSiteFields } from './site-fields.ts';

/**
 * `settled`: played out, with a known result. `unknown`: played out, but cards that nobody saw
 * decide it. `unfinished`: legal as far as it goes. `failed`: see the error.
 */
export type ReplayStatus = 'settled' | 'unknown' | 'unfinished' | 'failed';

export interface ReplayedHand {
  /** The name in its header, or `1` for the lone hand of a `.phh` file. */
  readonly id: string;
  readonly status: ReplayStatus;
  /** Absent if the hand could not be read or was illegal; present if only its stacks differ. */
  readonly record?: HandRecord;
  readonly details?: HandDetails;
  /** In chips, the file's `finishing_stacks` where the status is `unknown`, and so they are taken on trust. */
  readonly recordedStacks?: readonly number[];
  readonly error?: Diagnostic;
  readonly warnings: readonly Diagnostic[];
}

export const NOT_TOML = 'not valid TOML';

/**
 * Referees the hands of a `.phh` or `.phhs` file one at a time. A bad hand fails by itself. Only a
 * file with no hand to be found in it throws an `InputError`. `file` is a name for messages.
 */
export function* replayPhh(text: string, file: string): Generator<ReplayedHand> {
  let isEmpty = true;
  for (const section of splitSections(text)) {
    isEmpty = false;
    const hand = replaySection(section, file);
    const isWholeFile = section.name === undefined && section.text.length === text.length;
    if (isWholeFile && hand.error?.message.startsWith(NOT_TOML)) throw new InputError([hand.error]);
    yield hand;
  }
  if (isEmpty)
    throw new InputError([{ severity: 'error', file, message: 'there is no hand in it' }]);
}

/** One hand of `splitSections`, for a caller that wants no others. */
export function replaySection(section: PhhSection, file: string): ReplayedHand {
  const id = section.name ?? '1';
  const prefix = section.name === undefined ? '' : `hand ${id}: `;
  let warnings: Diagnostic[] = [];
  let record: HandRecord | undefined;
  try {
    const table = parseSection(section);
    warnings = unknownFieldWarnings(table).map((message) => ({
      severity: 'warning',
      message,
      file,
      span: { line: section.line, column: 1 },
    }));
    const details = readDetails(table);
    const fields = readFields(table);
    const referee = playActions(fields);
    record = { ...referee.toRecord(), players: fields.players };
    const status = statusOf(referee, record);
    record = readSiteFields(fields, referee, record);
    if (fields.finishing_stacks && !record.isPaidAsStated) {
      record = { ...record, ...checkStacks(fields.finishing_stacks, referee, record) };
    }
    const { chipsPerUnit = 1 } = record;
    const recorded = status === 'unknown' ? fields.finishing_stacks : undefined;
    const recordedStacks = recorded?.map((stack) => stack * chipsPerUnit);
    return {
      id,
      status,
      record,
      warnings,
      ...(details && { details }),
      ...(recordedStacks && { recordedStacks }),
    };
  } catch (thrown) {
    const { message, span } = explain(thrown, section);
    const error: Diagnostic = { severity: 'error', message: prefix + message, file, span };
    return { id, status: 'failed', record, error, warnings };
  }
}

/** `record` is the referee's own, before any stated result is added to it. */
export function statusOf({ isOver }: Referee, record: HandRecord): ReplayStatus {
  if (!isOver) return 'unfinished';
  return record.finishingStacks ? 'settled' : 'unknown';
}

export function parseSection({ name, text }: PhhSection): Readonly<Record<string, unknown>> {
  // A site's hand number can be too long for a float.
  const document = parse(text, { integersAsBigInt: 'asNeeded' });
  if (name === undefined) return document;
  const [table, ...strays] = Object.values(document);
  if (strays.length > 0 || typeof table !== 'object') {
    throw new PhhFault('it runs into a table that is not a hand; a hand starts with [1], [2], …');
  }
  return { ...table };
}

function playActions(fields: PhhFields): Referee {
  const seats = fields.starting_stacks.length;
  const actions = fields.actions.map((text, index) =>
    blameAction(index, text, () => parseAction(text, seats)),
  );
  const chipsPerUnit = chipsPerUnitOf(fields, actions);
  const referee = new Referee(readSetup(fields, chipsPerUnit), chipsPerUnit);
  actions.forEach((action, index) => {
    blameAction(index, fields.actions[index], () => referee.apply(action));
  });
  return referee;
}

function explain(thrown: unknown, section: PhhSection): Pick<Diagnostic, 'message' | 'span'> {
  if (thrown instanceof PhhFault) {
    return { message: thrown.message, span: locate(section, thrown.path) };
  }
  if (!(thrown instanceof TomlError)) throw thrown;
  const reason = thrown.message.split('\n', 1)[0].replace('Invalid TOML document: ', '');
  const span = { line: section.line + thrown.line - 1, column: thrown.column };
  return { message: `${NOT_TOML}: ${reason}`, span };
}
