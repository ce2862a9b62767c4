import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import {
  type GroupSpec,
  isModular,
  type LeafSpec,
  type StrategySpec,
} from '../../strategy/bot-spec.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import { MODULAR, type StrategyDescription } from '../../strategy/registry.ts';
import { SERVED } from '../../strategy/served-spec.ts';
import {
  GROUP_SETTINGS,
  MEMBER_SETTINGS,
  PLACEMENT_KEYS,
  SERVED_KEYS,
  STRATEGY_KEYS,
} from '../bot-keys.ts';
import { Fields } from '../toml/fields.ts';
import type { Findings, Place } from '../toml/findings.ts';
import { LIMITS } from '../limits.ts';
import { votingFault } from './overrides.ts';
import { readData } from './read-data.ts';
import { readServed } from './read-served.ts';
import type { Reading } from './reading.ts';
import { accepts, expectationOf } from '../toml/scalars.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { asTomlText, quoted } from '../wording.ts';

type GroupFields = Fields<typeof GROUP_SETTINGS & { strategies: { kind: 'tables'; help: string } }>;

type Placement = keyof typeof PLACEMENT_KEYS;

export const PLACEMENTS = Object.keys(PLACEMENT_KEYS) as Placement[];

type MemberFields = Pick<
  Fields<Pick<typeof STRATEGY_KEYS, 'id' | 'type' | Placement | keyof typeof MEMBER_SETTINGS>>,
  'has' | 'get' | 'at' | 'located' | 'forbid'
>;

/** Where in a bot a strategy goes. */
interface Slot {
  /** Its id joins these. */
  readonly siblingIds: Set<string>;
  readonly depth: number;
  /** Lends its id, unless one is written. */
  readonly replaced?: StrategySpec;
}

/** A strategy's table, whose own keys may say where it goes. */
export interface WrittenStrategy {
  readonly fields: MemberFields;
  readAt(slot: Slot): StrategySpec | undefined;
}

/** The strategies of a bot or of a modular strategy; undefined if any is at fault. */
export function readGroup(fields: GroupFields, reading: Reading, depth = 0): GroupSpec | undefined {
  const { findings } = reading;
  const voting = fields.get('voting');
  const tables = fields.get('strategies');
  if (tables === undefined) return undefined;
  if (depth > LIMITS.modularDepth) {
    const message = `modular strategies are nested deeper than the limit of ${LIMITS.modularDepth}`;
    findings.error(fields.at('strategies'), message);
    return undefined;
  }
  const fault = votingFault(voting, tables.length);
  if (fault !== undefined) findings.error(fields.at('voting'), fault);

  const siblingIds = new Set<string>();
  const strategies = tables.flatMap((table) => {
    const member = openStrategy(table, reading, depth);
    for (const key of PLACEMENTS) {
      member.fields.forbid(key, 'is only for the [[strategies]] of a bot with "extends"');
    }
    return member.readAt({ siblingIds, depth }) ?? [];
  });
  if (voting === undefined || strategies.length < tables.length) return undefined;
  return isWithinLimit(strategies, fields.at('strategies'), findings)
    ? { voting, strategies }
    : undefined;
}

export function isWithinLimit(
  strategies: readonly StrategySpec[],
  at: Place,
  findings: Findings,
): boolean {
  const isWithin = countStrategies(strategies) <= LIMITS.strategies;
  if (!isWithin) findings.error(at, `a bot takes at most ${LIMITS.strategies} strategies`);
  return isWithin;
}

function countStrategies(strategies: readonly StrategySpec[]): number {
  return strategies.reduce(
    (count, one) => count + 1 + (isModular(one) ? countStrategies(one.strategies) : 0),
    0,
  );
}

export function openStrategy(table: TomlTable, reading: Reading, depth = 0): WrittenStrategy {
  const { findings, strategies } = reading;
  const node = table.entries.get('type')?.node;
  const written = node?.kind === 'scalar' ? node.value : undefined;
  const description = strategies.find(({ type }) => type === written);
  if (description === undefined && written === SERVED) {
    const fields = new Fields(table, { keys: SERVED_KEYS, title: 'a served strategy' }, findings);
    const readAt = (slot: Slot): StrategySpec | undefined => {
      const [member, served] = [readMember(fields, slot, findings), readServed(fields, reading)];
      return member && served && { ...member, ...served };
    };
    return { fields, readAt };
  }
  const paramsHeading = `under [${'strategies.'.repeat(depth + 1)}params]`;
  const neighbours = { [paramsHeading]: description?.parameters ?? {} };
  const fields = new Fields(
    table,
    { keys: STRATEGY_KEYS, title: 'a strategy', neighbours },
    findings,
  );
  return { fields, readAt: (slot) => readStrategy(fields, description, slot, reading) };
}

function readStrategy(
  fields: Fields<typeof STRATEGY_KEYS>,
  description: StrategyDescription | undefined,
  slot: Slot,
  reading: Reading,
): StrategySpec | undefined {
  const { findings } = reading;
  const { depth, replaced } = slot;
  const type = fields.get('type');
  const kept = fields.get('keep_params') ? replaced : undefined;
  const member = readMember(fields, slot, findings, kept);
  if (!replaced) fields.forbid('keep_params', 'needs "replace"');

  if (type === MODULAR) {
    fields.forbid('params', 'has no meaning in a modular strategy; set them on its members');
    if (!fields.has('strategies')) {
      const heading = `[[${'strategies.'.repeat(depth + 1)}strategies]]`;
      findings.error(fields.at(), `a modular strategy needs members, each under ${heading}`);
    }
    const group = readGroup(fields, reading, depth + 1);
    return member && group && { ...member, type, ...group };
  }
  if (description === undefined) {
    if (type !== undefined) refuseType(type, fields.at('type'), reading);
    return undefined;
  }
  for (const key of ['voting', 'strategies'] as const) {
    fields.forbid(key, `is only for type = "${MODULAR}", or the top of the file`);
  }
  const params = readParams(
    fields.get('params') ?? { kind: 'table', at: fields.at(), entries: new Map() },
    description,
    reading,
    kept && !isModular(kept) ? kept.params : {},
  );
  return member && { ...member, params };
}

/** What every strategy has, whatever its type. What is not written is as in `kept`. */
function readMember(
  fields: MemberFields,
  { siblingIds, replaced }: Slot,
  findings: Findings,
  kept?: StrategySpec,
): Omit<LeafSpec, 'params'> | undefined {
  const type = fields.get('type');
  const id = fields.has('id') ? fields.get('id') : (replaced?.id ?? type);
  const hasId = id !== undefined && claimId(id, fields.at('id', 'type'), siblingIds, findings);
  // A fault in either is already reported; the defaults let the rest of the bot be checked.
  const own = {
    weight: fields.get('weight') ?? MEMBER_SETTINGS.weight.default,
    foldIsNotApplicable: fields.get('fold_is_not_applicable') ?? false,
  };
  const { weight } = kept && !fields.has('weight') ? kept : own;
  const { foldIsNotApplicable } = kept && !fields.has('fold_is_not_applicable') ? kept : own;
  return hasId && type !== undefined ? { id, type, weight, foldIsNotApplicable } : undefined;
}

function claimId(id: string, at: Place, taken: Set<string>, findings: Findings): boolean {
  const fault = idFault(id, taken);
  if (fault !== undefined) findings.error(at, `the id ${quoted(id)} ${fault}`);
  taken.add(id);
  return fault === undefined;
}

function idFault(id: string, taken: ReadonlySet<string>): string | undefined {
  if (taken.has(id)) return 'is used twice; give each strategy an "id" of its own';
  if (id.includes('.')) return 'cannot hold a dot, which separates the parts of a path';
  const isSetting = Object.hasOwn(MEMBER_SETTINGS, id) || Object.hasOwn(GROUP_SETTINGS, id);
  return isSetting ? 'is reserved: in a path it names a setting' : undefined;
}

function refuseType(type: string, at: Place, { strategies, findings }: Reading): void {
  const nearest = nearestName(type, [...strategies.map((one) => one.type), MODULAR, SERVED]);
  const hint = didYouMean(nearest) || '; "holdem-lab strategies" lists the types';
  findings.error(at, `unknown strategy type ${quoted(type)}${hint}`, asTomlText(nearest));
}

function readParams(
  table: TomlTable,
  { type, parameters }: StrategyDescription,
  reading: Reading,
  kept: LeafSpec['params'],
): LeafSpec['params'] {
  const section = {
    keys: parameters,
    title: `the parameters of ${type}`,
    neighbours: { 'beside "type", above the parameters': STRATEGY_KEYS },
  };
  const fields = new Fields(table, section, reading.findings);
  const valueOf = (name: string): ParameterValue | undefined => {
    if (!fields.has(name) && Object.hasOwn(kept, name)) {
      if (accepts(parameters[name], kept[name])) return kept[name];
      const expected = expectationOf(parameters[name]);
      reading.findings.error(table.at, `set "${name}": the kept value is not ${expected}`);
    }
    const value = fields.get(name);
    return parameters[name].kind === 'data' && typeof value === 'string'
      ? readData({ value, at: fields.at(name) }, reading)
      : value;
  };
  return Object.fromEntries(
    Object.entries(parameters).map(([name, declared]) => [name, valueOf(name) ?? declared.default]),
  );
}
