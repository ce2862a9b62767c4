/** The strategies that a bot with `extends` adds to the other bot's, replaces or removes. */
import { didYouMean, nearestName } from '../../problems/nearest-name.ts';
import {
  type BotSpec,
  type GroupSpec,
  isModular,
  memberPathsOf,
  type StrategySpec,
} from '../../strategy/bot-spec.ts';
import { externalOf } from '../../strategy/external-program.ts';
import type { BOT_KEYS } from '../bot-keys.ts';
import type { Fields } from '../toml/fields.ts';
import type { Findings, Located, Place } from '../toml/findings.ts';
import { asTomlText, eitherOf, quoted } from '../wording.ts';
import { votingFault } from './overrides.ts';
import {
  isWithinLimit,
  openStrategy,
  PLACEMENTS,
  type WrittenStrategy,
} from './read-strategies.ts';
import type { Reading } from './reading.ts';

type Members = readonly StrategySpec[];

/** Removals come first, then the strategies that name no place, and then each other in turn. */
export function withOwnStrategies(
  parent: BotSpec,
  fields: Fields<typeof BOT_KEYS>,
  reading: Reading,
): BotSpec | undefined {
  if (!fields.has('strategies') && !fields.has('remove')) return parent;
  const { findings } = reading;
  const at = fields.at('strategies', 'remove');
  if (externalOf(parent)) {
    const cause = 'its program makes every decision';
    findings.error(at, `the strategies of ${quoted(parent.name)} cannot be changed: ${cause}`);
    return undefined;
  }
  const errorsBefore = findings.errorCount;
  let bot = parent;
  for (const path of fields.get('remove') ?? []) {
    if (!isMember(bot, path, findings)) continue;
    bot = edited(bot, path.value, (members, index) => members.toSpliced(index, 1));
  }
  const own = (fields.get('strategies') ?? []).map((table) => openStrategy(table, reading));
  const isPlaced = (member: WrittenStrategy): boolean =>
    PLACEMENTS.some((key) => member.fields.has(key));
  const siblingIds = idsOf(bot.strategies);
  const ahead = own.flatMap((one) =>
    isPlaced(one) ? [] : (one.readAt({ siblingIds, depth: 0 }) ?? []),
  );
  bot = { ...bot, strategies: [...ahead, ...bot.strategies] };
  for (const member of own.filter(isPlaced)) {
    if (!isWithinLimit(bot.strategies, at, findings)) return undefined;
    bot = withPlaced(bot, member, reading);
  }
  if (findings.errorCount > errorsBefore) return undefined;
  return isWithinLimit(bot.strategies, at, findings) ? bot : undefined;
}

function withPlaced(bot: BotSpec, member: WrittenStrategy, reading: Reading): BotSpec {
  const [placement, ...others] = PLACEMENTS.filter((key) => member.fields.has(key));
  for (const key of others)
    member.fields.forbid(key, `cannot go with "${placement}"; keep one of them`);
  const path = member.fields.located(placement);
  if (path === undefined || !isMember(bot, path, reading.findings)) return bot;
  const depth = path.value.split('.').length - 1;
  return edited(bot, path.value, (members, index) => {
    const replaced = placement === 'replace' ? members[index] : undefined;
    const kept = replaced ? members.toSpliced(index, 1) : members;
    const added = member.readAt({ siblingIds: idsOf(kept), depth, replaced });
    return added ? kept.toSpliced(index + Number(placement === 'after'), 0, added) : members;
  });
}

const idsOf = (members: Members): Set<string> => new Set(members.map(({ id }) => id));

function isMember(bot: BotSpec, { value, at }: Located<string>, findings: Findings): boolean {
  const paths = memberPathsOf(bot);
  if (paths.includes(value)) return true;
  const nearest = nearestName(value, paths);
  const hint = didYouMean(nearest) || (paths.length > 0 ? `; use ${eitherOf(paths)}` : '');
  findings.error(at, `the bot has no strategy ${quoted(value)}${hint}`, asTomlText(nearest));
  return false;
}

/** A copy in which `change` has been made to the group that holds the strategy at `path`. */
function edited<Group extends GroupSpec>(
  group: Group,
  path: string,
  change: (members: Members, index: number) => Members,
): Group {
  const [id, ...rest] = path.split('.');
  const { strategies } = group;
  const index = strategies.findIndex((member) => member.id === id);
  const member = strategies[index];
  return rest.length > 0 && isModular(member)
    ? { ...group, strategies: strategies.with(index, edited(member, rest.join('.'), change)) }
    : { ...group, strategies: change(strategies, index) };
}

/** For the finished variant, whose overrides may have changed how a group votes. */
export function checkGroups(
  group: GroupSpec,
  at: Place,
  findings: Findings,
  name = 'the bot',
): void {
  const { voting, strategies } = group;
  const fault =
    strategies.length === 0
      ? `${name} has no strategy left`
      : votingFault(voting, strategies.length);
  if (fault !== undefined) findings.error(at, fault);
  for (const inner of strategies.filter(isModular)) {
    checkGroups(inner, at, findings, quoted(inner.id));
  }
}
