import { nearestName } from '../problems/nearest-name.ts';
import {
  type GroupSpec,
  isModular,
  type LeafSpec,
  type StrategySpec,
} from '../strategy/bot-spec.ts';
import { declarationOf, externalOf } from '../strategy/external-program.ts';
import type { Parameter, ParameterValue } from '../strategy/parameters.ts';
import type { StrategyDescription } from '../strategy/registry.ts';
import { isServed } from '../strategy/served-spec.ts';
import { GROUP_SETTINGS, MEMBER_SETTINGS } from './bot-keys.ts';

/** Something in a bot that an override or a sweep can change. */
export interface Setting {
  /** `prefix` and then `name`, as `withSetting` takes it. */
  readonly path: string;
  /** The ids that lead to it, each followed by a dot. Names in `activeWhen` share it. */
  readonly prefix: string;
  readonly name: string;
  readonly declaration: Parameter;
  readonly value: ParameterValue;
  /** The group that it is the voting mode of, or whose member it belongs to. */
  readonly group: GroupSpec;
}

/** Every setting of a bot, in the order of its file. */
export function listSettings(
  group: GroupSpec,
  strategies: readonly StrategyDescription[],
  prefix = '',
): Setting[] {
  const setting = (
    owner: string,
    name: string,
    declaration: Parameter,
    value: ParameterValue,
  ): Setting => ({ path: owner + name, prefix: owner, name, declaration, value, group });

  const undeclared = (owner: string, { params }: LeafSpec): Setting[] =>
    Object.entries(params).map(([name, value]) =>
      setting(owner, name, declarationOf(name, value), value),
    );

  const external = externalOf(group);
  if (external !== undefined) return undeclared(`${external.id}.`, external);

  const settingsOf = (member: StrategySpec): Setting[] => {
    const owner = `${prefix}${member.id}.`;
    const { weight, fold_is_not_applicable: abstains } = MEMBER_SETTINGS;
    const common = [
      setting(owner, 'weight', weight, member.weight),
      setting(owner, 'fold_is_not_applicable', abstains, member.foldIsNotApplicable),
    ];
    if (isModular(member)) return [...common, ...listSettings(member, strategies, owner)];
    if (isServed(member)) return [...common, ...undeclared(owner, member)];
    const parameters = strategies.find(({ type }) => type === member.type)?.parameters ?? {};
    const own = Object.entries(parameters).map(([name, declaration]) =>
      setting(owner, name, declaration, member.params[name] ?? declaration.default),
    );
    return [...common, ...own];
  };

  return [
    setting(prefix, 'voting', GROUP_SETTINGS.voting, group.voting),
    ...group.strategies.flatMap(settingsOf),
  ];
}

/** Accepts a parameter's aliases too. */
export function findSetting(settings: readonly Setting[], path: string): Setting | undefined {
  return settings.find(
    ({ prefix, name, declaration: { aliases = [] } }) =>
      path.startsWith(prefix) && [name, ...aliases].includes(path.slice(prefix.length)),
  );
}

/** The path that was probably meant: a right name under the wrong ids, or else a misspelt one. */
export function nearestPath(settings: readonly Setting[], path: string): string | undefined {
  const typedName = path.slice(path.lastIndexOf('.') + 1);
  const typedPrefix = path.slice(0, path.length - typedName.length);
  const nearestAmong = (candidates: readonly Setting[]): string | undefined => {
    const names = candidates.map(({ name }) => name);
    const meant = nearestName(typedName, names);
    const paths = candidates.filter(({ name }) => name === meant).map((one) => one.path);
    return paths.length === 1 ? paths[0] : nearestName(path, paths);
  };
  const siblings = settings.filter(({ prefix }) => prefix === typedPrefix);
  return nearestAmong(siblings) ?? nearestAmong(settings);
}
