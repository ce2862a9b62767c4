import { type BotSpec, leavesOf } from '../../strategy/bot-spec.ts';
import { externalOf } from '../../strategy/external-program.ts';
import type { Parameter, ParameterValue } from '../../strategy/parameters.ts';
import type { StrategyDescription } from '../../strategy/registry.ts';
import { expectationOf } from '../toml/scalars.ts';
import type { KnownKey } from './schema.ts';

/** Plain text throughout, whatever a plug-in or a bot's name may hold. */
export interface Explanation {
  readonly title: string;
  readonly help: string;
  readonly facts: readonly Fact[];
}

type Fact = readonly [label: string, value: string];

export function literalOf(value: ParameterValue): string {
  return JSON.stringify(value);
}

export function explainKey(title: string, key: KnownKey): Explanation {
  // Only a strategy's parameter has these.
  const { unit, sweep, activeWhen = {} } = key as Partial<Extract<Parameter, { unit: string }>>;
  const conditions = Object.entries(activeWhen).map(([name, is]) => `${name} = ${literalOf(is)}`);
  const fallback = 'default' in key ? key.default : undefined;
  const facts: [string, string | undefined][] = [
    ['Takes', takenBy(key)],
    ['Unit', unit],
    ['Default', fallback === undefined ? undefined : literalOf(fallback)],
    ['In the unchanged bot', key.own === undefined ? undefined : literalOf(key.own)],
    ['Worth sweeping', sweep?.join(' to ')],
    ['Used only while', conditions.join(' and ')],
    ['Required', key.required ? 'yes' : undefined],
  ];
  return {
    title,
    help: key.help,
    facts: facts.filter((fact): fact is [string, string] => !!fact[1]),
  };
}

function takenBy(key: KnownKey): string | undefined {
  switch (key.kind) {
    case 'table':
    case 'tables':
      return undefined;
    case 'list':
      if (key.orOne && key.item) return `${expectationOf(key.item)}, or a list of them`;
      return key.item ? `a list, each item ${expectationOf(key.item)}` : 'a list';
    default:
      return expectationOf(key);
  }
}

export function explainStrategy({ type, summary, parameters }: StrategyDescription): Explanation {
  const count = Object.keys(parameters).length;
  return { title: type, help: summary, facts: count > 0 ? [['Parameters', String(count)]] : [] };
}

export function explainBot(bot: BotSpec): Explanation {
  const command = externalOf(bot)?.program.command.join(' ');
  if (command) return { title: bot.name, help: 'An external bot.', facts: [['Command', command]] };
  const facts = leavesOf(bot).map(({ id, type }): Fact => [id, type]);
  return { title: bot.name, help: `Its strategies, in ${bot.voting} voting:`, facts };
}
