import type { ParameterValue } from './parameters.ts';
import type { VotingMode } from './strategy.ts';

/**
 * A bot as plain data with nothing left to look up: `extends` is followed, overrides are applied
 * and every parameter has its value. Runs store it, and workers build their bots from it.
 */
export interface BotSpec extends GroupSpec {
  readonly name: string;
}

export interface GroupSpec {
  readonly voting: VotingMode;
  readonly strategies: readonly StrategySpec[];
}

interface MemberSpec {
  readonly id: string;
  readonly weight: number;
  readonly foldIsNotApplicable: boolean;
}

export interface LeafSpec extends MemberSpec {
  readonly type: string;
  readonly params: Readonly<Record<string, ParameterValue>>;
}

export interface ModularSpec extends MemberSpec, GroupSpec {
  readonly type: 'modular';
}

export type StrategySpec = LeafSpec | ModularSpec;

export function isModular(spec: StrategySpec): spec is ModularSpec {
  return 'strategies' in spec;
}

/** The strategies that are not modular, at any depth. */
export function leavesOf({ strategies }: GroupSpec): LeafSpec[] {
  return strategies.flatMap((spec) => (isModular(spec) ? leavesOf(spec) : [spec]));
}

/** The path of every strategy, at any depth, such as `late.river`. */
export function memberPathsOf({ strategies }: Pick<GroupSpec, 'strategies'>): string[] {
  return strategies.flatMap((spec) => [
    spec.id,
    ...(isModular(spec) ? memberPathsOf(spec).map((path) => `${spec.id}.${path}`) : []),
  ]);
}

/**
 * A copy with one setting changed. The path is the ids from the outermost strategy inwards, then a
 * parameter, `weight`, `fold_is_not_applicable` or `voting`. Path and value are already validated.
 */
export function withSetting<Group extends GroupSpec>(
  group: Group,
  path: string,
  value: ParameterValue,
): Group {
  if (path === 'voting') return { ...group, voting: value };
  const [id, ...rest] = path.split('.');
  if (!group.strategies.some((member) => member.id === id)) {
    throw new Error(`No strategy has the id "${id}".`);
  }
  const strategies = group.strategies.map((member) =>
    member.id === id ? withMemberSetting(member, rest.join('.'), value) : member,
  );
  return { ...group, strategies };
}

function withMemberSetting(spec: StrategySpec, path: string, value: ParameterValue): StrategySpec {
  if (path === 'weight') return { ...spec, weight: Number(value) };
  if (path === 'fold_is_not_applicable') return { ...spec, foldIsNotApplicable: value === true };
  if (isModular(spec)) return withSetting(spec, path, value);
  return { ...spec, params: { ...spec.params, [path]: value } };
}
