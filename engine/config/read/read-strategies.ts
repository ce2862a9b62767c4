import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import {
  type GroupSpec,
  isModular,
  type LeafSpec,
  type StrategySpec,
} from '../../strategy/bot-spec.ts';
import type { ParameterValue } from '../../strategy/parameters.ts';
import { MODULAR, type StrategyDescription } from '../../strategy/registry.ts';
import { GROUP_SETTINGS, MEMBER_SETTINGS, PLACEMENT_KEYS, STRATEGY_KEYS } from '../bot-keys.ts';
import { Fields } from '../toml/fields.ts';
import type { Findings, Place } from '../toml/findings.ts';
import { LIMITS } from '../limits.ts';
import { votingFault } from './overrides.ts';
import { readData } from './read-data.ts';
import type { Reading } from './reading.ts';
import { accepts, expectationOf } from '../toml/scalars.ts';
import type { TomlTable } from '../toml/toml-tree.ts';
import { asTomlText, quoted } from '../wording.ts';

type GroupFields = Fields<typeof GROUP_SETTINGS & { strategies: { kind: 'tables'; help: string } }>;

export type StrategyFields = Fields<typeof STRATEGY_KEYS>;

export const PLACEMENTS = Object.keys(PLACEMENT_KEYS) as (keyof typeof PLACEMENT_KEYS)[];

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

  const ids = new Set<string>();
  const strategies = tables.flatMap((table) => {
    const member = strategyFieldsOf(table, reading, depth);
    for (const key of PLACEMENTS) {
      member.forbid(key, 'is only for the [[strategies]] of a bot with "extends"');
    }
    return readStrategy(member, ids, reading, depth) ?? [];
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

export function strategyFieldsOf(table: TomlTable, reading: Reading, depth = 0): StrategyFields {
  const written = table.entries.get('type')?.node;
  const description = reading.strategies.find(
    ({ type }) => written?.kind === 'scalar' && type === written.value,
  );
  const paramsHeading = `under [${'strategies.'.repeat(depth + 1)}params]`;
  const neighbours = { [paramsHeading]: description?.parameters ?? {} };
  const section = { keys: STRATEGY_KEYS, title: 'a strategy', neighbours };
  return new Fields(table, section, reading.findings);
}

/** Its id joins `siblingIds`. If it gives none, that is the replaced one's, or else its type. */
export function readStrategy(
  fields: StrategyFields,
  siblingIds: Set<string>,
  reading: Reading,
  depth: number,
  replaced?: StrategySpec,
): StrategySpec | undefined {
  const { findings, strategies } = reading;
  const type = fields.get('type');
  const description = strategies.find((one) => one.type === type);
  const id = fields.has('id') ? fields.get('id') : (replaced?.id ?? type);
  if (!replaced) fields.forbid('keep_params', 'needs "replace"');
  const hasId = id !== undefined && claimId(id, fields.at('id', 'type'), siblingIds, findings);
  // A fault in either is already reported; the defaults let the rest of the bot be checked.
  const own = {
    weight: fields.get('weight') ?? MEMBER_SETTINGS.weight.default,
    foldIsNotApplicable: fields.get('fold_is_not_applicable') ?? false,
  };
  const kept = fields.get('keep_params') ? replaced : undefined;
  const { weight } = kept && !fields.has('weight') ? kept : own;
  const { foldIsNotApplicable } = kept && !fields.has('fold_is_not_applicable') ? kept : own;

  if (type === MODULAR) {
    fields.forbid('params', 'has no meaning in a modular strategy; set them on its members');
    if (!fields.has('strategies')) {
      const heading = `[[${'strategies.'.repeat(depth + 1)}strategies]]`;
      findings.error(fields.at(), `a modular strategy needs members, each under ${heading}`);
    }
    const group = readGroup(fields, reading, depth + 1);
    return hasId && group ? { id, type, weight, foldIsNotApplicable, ...group } : undefined;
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
  return hasId ? { id, type: description.type, weight, foldIsNotApplicable, params } : undefined;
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
  const nearest = nearestName(type, [...strategies.map((one) => one.type), MODULAR]);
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
